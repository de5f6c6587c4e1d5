"""Gambar-gambar Bab Apa Itu Machine Learning."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt

# --8<-- [end:impor]
import numpy as np
from apa_itu_machine_learning import (
    X,
    X_buah,
    X_latih,
    X_uji,
    akurasi,
    akurasi_baseline,
    baseline,
    benar,
    hafal_latih,
    hafal_uji,
    model,
    ulangan,
    ulangi,
    y,
    y_buah,
    y_latih,
    y_uji,
)

# --8<-- [start:tangan]
p_nipis = X_buah[y_buah == 0].mean(axis=0)
p_lemon = X_buah[y_buah == 1].mean(axis=0)
k_nipis = ((np.array([5, 7]) - p_nipis) ** 2).sum()
k_lemon = ((np.array([5, 7]) - p_lemon) ** 2).sum()
# --8<-- [end:tangan]

# --8<-- [start:buah]
fig, ax = plt.subplots(figsize=(4.8, 4.6))
tengah, arah = (p_nipis + p_lemon) / 2, p_lemon - p_nipis
gx = np.array([1.5, 8.5])
gy = tengah[1] - arah[0] / arah[1] * (gx - tengah[0])
ax.fill_between(gx, 3, gy, color="C0", alpha=0.1, linewidth=0)
ax.fill_between(gx, gy, 10, color="C1", alpha=0.1, linewidth=0)
ax.plot(gx, gy, "--", color="gray")
for c, nama, bentuk in [(0, "jeruk nipis", "o"), (1, "lemon", "^")]:
    ax.scatter(
        X_buah[y_buah == c, 0],
        X_buah[y_buah == c, 1],
        s=60,
        marker=bentuk,
        color=f"C{c}",
        label=nama,
    )
for p in (p_nipis, p_lemon):
    ax.plot([5, p[0]], [7, p[1]], color="black", linewidth=1)
ax.scatter(
    [p_nipis[0], p_lemon[0]],
    [p_nipis[1], p_lemon[1]],
    s=110,
    marker="X",
    color="black",
    label="pusat kelas",
)
ax.scatter(
    [5], [7], s=220, marker="*", color="C3", label="buah baru", zorder=3
)
ax.set(
    xlim=(1.5, 8.5),
    ylim=(3, 10),
    xlabel="Lebar (cm)",
    ylabel="Panjang (cm)",
    aspect="equal",
)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:buah]

# --8<-- [start:iris]
fig, ax = plt.subplots(figsize=(4.8, 3.9))
for c, (nama, bentuk) in enumerate(
    zip(["setosa", "versicolor", "virginica"], "o^s")
):
    ax.scatter(
        *X_uji[y_uji == c, 2:].T,
        marker=bentuk,
        color=f"C{c}",
        alpha=0.8,
        label=nama,
    )
ax.scatter(
    model.centroids_[:, 2],
    model.centroids_[:, 3],
    s=80,
    marker="X",
    color="black",
    label="pusat kelas",
)
ax.scatter(
    X_uji[~benar, 2],
    X_uji[~benar, 3],
    s=190,
    facecolors="none",
    edgecolors="C3",
    label="salah tebak",
)
ax.set(xlabel="Panjang mahkota (cm)", ylabel="Lebar mahkota (cm)")
fig.legend(
    loc="outside upper center",
    ncols=3,
    columnspacing=0.8,
    handletextpad=0.3,
)
plt.show()
# --8<-- [end:iris]

# --8<-- [start:peserta]
akurasi_latih = model.score(X_latih, y_latih)
fig, ax = plt.subplots()
letak = np.arange(3)
for geser, tinggi, nama, warna, arsir in [
    (
        -0.2,
        [baseline.score(X_latih, y_latih), hafal_latih, akurasi_latih],
        "data latih",
        "C0",
        "",
    ),
    (
        0.2,
        [akurasi_baseline, hafal_uji, akurasi],
        "data uji",
        "C1",
        "//",
    ),
]:
    batang = ax.bar(
        letak + geser,
        tinggi,
        0.38,
        color=warna,
        hatch=arsir,
        edgecolor="white",
        label=nama,
    )
    ax.bar_label(batang, [f"{v:.0%}" for v in tinggi], padding=2)
ax.set_xticks(letak, ["baseline", "penghafal", "pusat terdekat"])
ax.set_yticks([0, 0.5, 1], ["0%", "50%", "100%"])
ax.set(ylim=(0, 1.12), ylabel="Akurasi")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:peserta]

# --8<-- [start:sebaran]
sebaran = {
    n: ulangan if n == 30 else ulangi(X, y, n)
    for n in (6, 15, 30, 75, 120, 147)
}
# --8<-- [end:sebaran]

n_uji = 30
# --8<-- [start:geser]
titik_uji = sebaran[n_uji]
fig, ax = plt.subplots()
ax.plot(
    np.arange(200),
    titik_uji,
    "o",
    markersize=3,
    color="C0",
    alpha=0.7,
    label="satu pembagian",
)
ax.axhline(
    titik_uji.mean(), color="C1", linestyle="--", label="rata-rata"
)
ax.set(
    ylim=(0.45, 1.03),
    xlabel="Seed",
    ylabel="Akurasi uji",
    title=f"{len(y) - n_uji} sampel latih, {n_uji} sampel uji",
)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
print(f"rata-rata: {titik_uji.mean():.2f}")
print(f"rentang  : {titik_uji.min():.2f} sampai {titik_uji.max():.2f}")
# --8<-- [end:geser]
