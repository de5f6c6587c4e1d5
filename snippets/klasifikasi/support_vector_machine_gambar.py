"""Gambar untuk Bab Support Vector Machine."""

import matplotlib.pyplot as plt
import numpy as np
from sklearn.svm import SVC
from support_vector_machine import (
    X9,
    X,
    X_latih,
    X_uji,
    cari,
    kisi,
    y,
    y9,
    y_latih,
    y_uji,
)


# --8<-- [start:tiga-garis]
def gambar_pompa(ax: plt.Axes, X: np.ndarray, y: np.ndarray) -> None:
    ax.scatter(
        X[y < 0, 0],
        X[y < 0, 1],
        color="C0",
        marker="o",
        label="normal",
        zorder=3,
    )
    ax.scatter(
        X[y > 0, 0],
        X[y > 0, 1],
        color="C1",
        marker="^",
        label="rusak",
        zorder=3,
    )
    ax.set(xlim=(0, 9), ylim=(0, 8), aspect="equal")
    ax.set(xlabel="getaran", ylabel="kebisingan")


tepi = np.array([0.0, 9.0])
tiga_garis = {"P": (4, 1, -18), "Q": (1, 1, -8), "R": (1, 5, -26)}
fig, ax = plt.subplots(figsize=(4.8, 4.2))
gambar_pompa(ax, X, y)
for (w1, w2, b0), gaya in zip(tiga_garis.values(), ["--", "-", ":"]):
    ax.plot(tepi, -(w1 * tepi + b0) / w2, gaya, color="black")
for nama, letak in zip(
    tiga_garis, [(2.85, 7.3), (1.0, 7.3), (0.3, 5.35)]
):
    ax.text(*letak, nama, weight="bold")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:tiga-garis]

# --8<-- [start:tegak-lurus]
fig, ax = plt.subplots(figsize=(4.8, 4.2))
gambar_pompa(ax, X, y)
ax.fill_between(
    tepi, 6 - tepi, 10 - tepi, color="gray", alpha=0.2, linewidth=0
)
ax.plot(tepi, 8 - tepi, color="black")
ax.annotate(
    "",
    (4.3, 6.3),
    (3, 5),
    arrowprops={
        "arrowstyle": "-|>",
        "color": "C3",
        "lw": 2,
        "shrinkA": 0,
    },
)
ax.plot([3.3, 3.6, 3.3], [5.3, 5.0, 4.7], color="C3", linewidth=1)
ax.text(4.45, 6.15, "w", color="C3", weight="bold")
for px, tepi_z, tulisan in [
    (5.0, 6, "z = −1"),
    (6.5, 8, "z = 0"),
    (8.0, 10, "z = +1"),
]:
    ax.text(
        px + 0.25,
        tepi_z - px + 0.25,
        tulisan,
        rotation=-45,
        ha="center",
        va="center",
    )
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:tegak-lurus]

# --8<-- [start:hinge]
t = np.linspace(-2, 3, 101)
fig, ax = plt.subplots(figsize=(4.8, 3.0))
ax.axvspan(-1, 1, color="gray", alpha=0.15, linewidth=0)
ax.text(0, 2.8, "badan jalan", ha="center")
ax.plot(t, np.maximum(0, 1 - t), color="C3", label="hinge loss (SVM)")
ax.plot(
    t,
    np.log1p(np.exp(-t)),
    "--",
    color="C2",
    label="log loss (logistik)",
)
ax.set(xlabel="yz (negatif berarti salah tebak)", ylabel="kerugian")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:hinge]

C = 0.2
# --8<-- [start:margin-lunak]
coba = SVC(kernel="linear", C=C, tol=1e-8).fit(X9, y9)
(w1, w2), b0 = coba.coef_[0], coba.intercept_[0]
bawah, tengah, atas = [(s - b0 - w1 * tepi) / w2 for s in (-1, 0, 1)]
fig, ax = plt.subplots(figsize=(4.8, 4.2))
gambar_pompa(ax, X9, y9)
ax.fill_between(tepi, bawah, atas, color="gray", alpha=0.2, linewidth=0)
ax.plot(tepi, tengah, color="black")
ax.scatter(
    coba.support_vectors_[:, 0],
    coba.support_vectors_[:, 1],
    s=170,
    facecolors="none",
    edgecolors="black",
    label="pendukung",
)
fig.legend(
    loc="outside upper center",
    ncols=3,
    columnspacing=0.8,
    handletextpad=0.3,
)
plt.show()
print(f"C = {C}: margin {2 / np.hypot(w1, w2):.2f}")
n_salah = (coba.predict(X9) != y9).sum()
print(f"{len(coba.support_)} vektor pendukung, {n_salah} salah tebak")
# --8<-- [end:margin-lunak]

# --8<-- [start:kuadrat]
tekanan = np.array([-3, -2.5, -2, -1, -0.4, 0.3, 1, 2, 2.4, 3])
jelek = np.abs(tekanan) > 1.5
fig, (ax1, ax2) = plt.subplots(
    2, figsize=(4.8, 4.2), sharex=True, height_ratios=[1, 4]
)
for pilih, warna, tanda, nama in [
    (~jelek, "C0", "o", "normal"),
    (jelek, "C1", "^", "rusak"),
]:
    ax1.scatter(
        tekanan[pilih],
        np.zeros(pilih.sum()),
        color=warna,
        marker=tanda,
        label=nama,
    )
    ax2.scatter(
        tekanan[pilih], tekanan[pilih] ** 2, color=warna, marker=tanda
    )
for potong in (-(2.5**0.5), 2.5**0.5):
    ax1.axvline(potong, color="black", linestyle=":")
ax2.axhspan(1, 4, color="gray", alpha=0.2, linewidth=0, zorder=0)
ax2.axhline(2.5, color="black")
ax1.set(yticks=[])
ax2.set(xlabel="selisih tekanan", ylabel="kuadrat selisih")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:kuadrat]

gamma = 1.0
# --8<-- [start:gamma]
coba = SVC(C=1, gamma=gamma).fit(X_latih, y_latih)
g1, g2 = np.meshgrid(
    np.linspace(-1.9, 2.9, 120), np.linspace(-1.5, 2.0, 90)
)
medan = coba.decision_function(np.c_[g1.ravel(), g2.ravel()]).reshape(
    g1.shape
)
fig, ax = plt.subplots(figsize=(4.8, 3.8))
ax.contourf(
    g1, g2, medan, levels=[-99, 0, 99], colors=["C0", "C1"], alpha=0.18
)
ax.contour(g1, g2, medan, levels=[0], colors="black", linewidths=0.8)
ax.scatter(
    X_latih[y_latih == 0, 0],
    X_latih[y_latih == 0, 1],
    s=14,
    color="C0",
    marker="o",
    label="kelas 0",
)
ax.scatter(
    X_latih[y_latih == 1, 0],
    X_latih[y_latih == 1, 1],
    s=14,
    color="C1",
    marker="^",
    label="kelas 1",
)
ax.set(
    xlim=(-1.9, 2.9),
    ylim=(-1.5, 2.0),
    xlabel="fitur 1",
    ylabel="fitur 2",
)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
print(f"gamma = {gamma}: {len(coba.support_)} vektor pendukung")
print(f"latih {coba.score(X_latih, y_latih):.3f}", end=", ")
print(f"uji {coba.score(X_uji, y_uji):.3f}")
# --8<-- [end:gamma]

# --8<-- [start:kisi]
peta = cari.cv_results_["mean_test_score"].reshape(5, 5)
fig, ax = plt.subplots()
for (baris, kolom), rerata in np.ndenumerate(peta):
    pekat = 0.05 + 0.55 * np.clip((rerata - 0.93) / 0.05, 0, 1)
    ax.bar(
        kolom,
        1,
        width=1,
        bottom=baris - 0.5,
        color="C0",
        alpha=round(float(pekat), 2),
    )
    ax.text(
        kolom, baris, f"{100 * rerata:.1f}", ha="center", va="center"
    )
baris, kolom = divmod(int(cari.best_index_), 5)
ax.bar(
    kolom,
    0.94,
    width=0.96,
    bottom=baris - 0.47,
    fill=False,
    edgecolor="black",
    linewidth=2,
)
ax.set_xticks(range(5), [str(g) for g in kisi["svc__gamma"]])
ax.set_yticks(range(5), [str(c) for c in kisi["svc__C"]])
ax.set(xlim=(-0.5, 4.5), ylim=(-0.5, 4.5), xlabel="gamma", ylabel="C")
ax.grid(False)
plt.show()
# --8<-- [end:kisi]
