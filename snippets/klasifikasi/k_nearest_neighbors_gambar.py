"""Gambar untuk Bab K-Nearest Neighbors."""

import matplotlib.pyplot as plt
import numpy as np
from k_nearest_neighbors import (
    banjir,
    buat_kampung,
    daftar_derau,
    daftar_k,
    rumah,
    skor_derau,
    skor_latih,
    skor_validasi,
)

# --8<-- [start:tujuh-rumah]
fig, ax = plt.subplots(figsize=(4.8, 4.2))
sudut = np.linspace(0, 2 * np.pi, 90)
for jari, gaya, teks in [(1.35, ":", "k = 1"), (2.55, "--", "k = 3")]:
    ax.plot(
        4 + jari * np.cos(sudut),
        4 + jari * np.sin(sudut),
        gaya,
        color="gray",
    )
    ax.text(4, 4 - jari - 0.15, teks, ha="center", va="top")
ax.plot(*rumah[banjir == 0].T, "o", color="C0", ms=9, label="kering")
ax.plot(*rumah[banjir == 1].T, "^", color="C1", ms=9, label="banjir")
ax.plot(4, 4, "*", color="black", ms=14, label="incaran")
for huruf, letak in zip("ABCDEFG", rumah):
    geser = (-17, -4) if huruf in "ADG" else (8, -6)
    geser = (-6, 8) if huruf == "A" else geser
    ax.annotate(huruf, letak, xytext=geser, textcoords="offset points")
ax.set(xlim=(0, 9), ylim=(0.3, 7.7), aspect="equal")
ax.set(xlabel="Timur (ratusan meter)", ylabel="Utara (ratusan meter)")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:tujuh-rumah]

# --8<-- [start:kurva]
fig, ax = plt.subplots()
for nilai, gaya, warna, nama in [
    (skor_latih, "o--", "C0", "latih"),
    (skor_validasi, "^-", "C1", "validasi"),
]:
    tengah, sebar = nilai.mean(axis=0), nilai.std(axis=0)
    ax.plot(daftar_k, tengah, gaya, color=warna, label=nama)
    ax.fill_between(
        daftar_k, tengah - sebar, tengah + sebar, color=warna, alpha=0.2
    )
ax.set(xscale="log", xlabel="Banyak tetangga k", ylabel="Akurasi")
ax.set_xticks(daftar_k, [str(m) for m in daftar_k])
ax.minorticks_off()
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:kurva]

# --8<-- [start:derau]
tebak = []
for nomor in range(15):
    label_kampung = buat_kampung(500, nomor)[1]
    tebak.append(
        np.mean(
            label_kampung[300:]
            == np.bincount(label_kampung[:300]).argmax()
        )
    )
rata_derau, sebar = skor_derau.mean(axis=0), skor_derau.std(axis=0)
fig, ax = plt.subplots()
ax.plot(daftar_derau, rata_derau, "o-", color="C0", label="k-NN, k = 7")
ax.fill_between(
    daftar_derau,
    rata_derau - sebar,
    rata_derau + sebar,
    color="C0",
    alpha=0.2,
)
ax.axhline(
    float(np.mean(tebak)),
    ls="--",
    color="black",
    lw=1,
    label="baseline",
)
ax.set(
    xlabel="Banyak fitur acak yang ditambahkan",
    ylabel="Akurasi validasi",
)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:derau]
