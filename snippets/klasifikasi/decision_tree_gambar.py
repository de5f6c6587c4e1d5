"""Gambar untuk Bab Decision Tree."""

import matplotlib.pyplot as plt
import numpy as np
from decision_tree import (
    X_diagonal,
    X_latih,
    X_uji,
    dalam,
    dangkal,
    entropy,
    fitur,
    garis,
    gini,
    tangga,
    y_diagonal,
    y_latih,
    y_uji,
)
from sklearn.tree import DecisionTreeClassifier

# --8<-- [start:pohon]
isi = (
    DecisionTreeClassifier(random_state=42).fit(X_latih, y_latih).tree_
)
letak = [
    (0.38, 0.86),
    (0.16, 0.5),
    (0.63, 0.5),
    (0.42, 0.12),
    (0.84, 0.12),
]
fig, ax = plt.subplots()
for simpul, (px, py) in enumerate(letak):
    n_ham, n_spam = np.rint(
        isi.value[simpul, 0] * isi.n_node_samples[simpul]
    ).astype(int)
    if isi.feature[simpul] >= 0:
        ditanya = fitur[isi.feature[simpul]]
        judul, warna = (
            f"{ditanya} ≤ {isi.threshold[simpul]:.0f}?",
            "gray",
        )
        anak = {
            "ya": isi.children_left[simpul],
            "tidak": isi.children_right[simpul],
        }
        for jawab, tujuan in anak.items():
            qx, qy = letak[tujuan]
            arah = np.sign(qx - px)
            ax.annotate(
                "",
                (qx, qy + 0.1),
                (px + arah * 0.05, py - 0.1),
                arrowprops={"arrowstyle": "->", "color": "black"},
            )
            ax.text(
                (px + qx) / 2 + arah * 0.07,
                (py + qy) / 2 + 0.01,
                jawab,
                ha="left" if arah > 0 else "right",
            )
    else:
        judul, warna = (
            ("daun: spam", "C1")
            if n_spam > n_ham
            else ("daun: ham", "C0")
        )
    ax.text(
        px,
        py,
        f"{judul}\n{n_ham} ham, {n_spam} spam",
        ha="center",
        va="center",
        bbox={
            "boxstyle": "round,pad=0.45",
            "fc": (warna, 0.2),
            "ec": warna,
        },
    )
ax.text(0.57, 0.86, "← simpul akar", va="center")
ax.set(xlim=(0, 1), ylim=(0, 1))
ax.axis("off")
plt.show()
# --8<-- [end:pohon]

# --8<-- [start:tangga]
g1, g2 = np.meshgrid(np.linspace(0, 1, 150), np.linspace(0, 1, 150))
wilayah = tangga.predict(
    np.column_stack([g1.ravel(), g2.ravel()])
).reshape(g1.shape)
(w1, w2), b = garis.coef_[0], garis.intercept_[0]
fig, ax = plt.subplots(figsize=(4.8, 4.6))
ax.contourf(
    g1, g2, wilayah, [-1, 0.5, 2], colors=["C0", "C1"], alpha=0.15
)
ax.plot(
    *X_diagonal[y_diagonal == 0].T, "C0o", markersize=3, label="kelas 0"
)
ax.plot(
    *X_diagonal[y_diagonal == 1].T, "C1^", markersize=3, label="kelas 1"
)
ax.contour(g1, g2, wilayah, [0.5], colors="black", linewidths=1.6)
ax.plot([], [], color="black", label="pohon")
ax.plot(
    [0, 1],
    np.round([-b / w2, -(b + w1) / w2], 2),
    "C3--",
    label="regresi logistik",
)
ax.set(xlabel="fitur 1", ylabel="fitur 2", xlim=(0, 1), ylim=(0, 1))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:tangga]

# --8<-- [start:kemurnian]
campuran = [np.arange(100) < s for s in range(101)]
kurva_g, kurva_h = (
    [gini(c) for c in campuran],
    [entropy(c) for c in campuran],
)
fig, ax = plt.subplots()
ax.plot(np.linspace(0, 1, 101), kurva_g, "C2-", label="Gini impurity")
ax.plot(np.linspace(0, 1, 101), kurva_h, "C4--", label="entropy (bit)")
ax.set(xlabel="proporsi spam dalam simpul", ylabel="ketidakmurnian")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:kemurnian]

# --8<-- [start:calon]
fig, ax = plt.subplots()
semua_turun = []
for nomor, corak in enumerate(["C2s-", "C4D--"]):
    unik = np.unique(X_latih[:, nomor])
    potong = (unik[:-1] + unik[1:]) / 2
    deret_turun = []
    for di in potong:
        sisi = X_latih[:, nomor] <= di
        deret_turun.append(
            gini(y_latih)
            - sisi.mean() * gini(y_latih[sisi])
            - (~sisi).mean() * gini(y_latih[~sisi])
        )
    semua_turun += deret_turun
    ax.plot(potong, deret_turun, corak, linewidth=1, label=fitur[nomor])
ax.set(
    xlabel="titik potong",
    ylabel="penurunan Gini",
    ylim=(0, 0.37),
    xticks=range(1, 11),
)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:calon]

# --8<-- [start:dua-peta]
g1, g2 = np.meshgrid(np.linspace(0, 11, 200), np.linspace(0, 9, 200))
fig, panel = plt.subplots(2, 1, figsize=(4.8, 5.6), sharex=True)
for ax, m, judul in zip(
    panel, [dangkal, dalam], ["pohon dangkal", "pohon dalam"]
):
    wilayah = m.predict(
        np.column_stack([g1.ravel(), g2.ravel()])
    ).reshape(g1.shape)
    ax.contourf(
        g1, g2, wilayah, [-1, 0.5, 2], colors=["C0", "C1"], alpha=0.15
    )
    for kelas, gaya, sebutan in [(0, "C0o", "ham"), (1, "C1^", "spam")]:
        ax.plot(
            *X_latih[y_latih == kelas].T,
            gaya,
            markersize=7,
            label=f"{sebutan} latih",
        )
        ax.plot(
            *X_uji[y_uji == kelas].T,
            gaya,
            markersize=9,
            mfc="none",
            mew=1.5,
            label=f"{sebutan} uji",
        )
    ax.text(6.7, 1, "(7, 1)", ha="right", va="center", fontsize=10)
    ax.text(9.35, 1, "(9, 1)", va="center", fontsize=10)
    ax.set(title=judul, ylabel="kata_promosi")
panel[1].set(xlabel="tautan")
fig.legend(
    *panel[0].get_legend_handles_labels(),
    loc="outside upper center",
    ncols=2,
)
plt.show()
# --8<-- [end:dua-peta]
