"""Gambar untuk Bab Regresi Logistik."""

import matplotlib.pyplot as plt
import numpy as np
from regresi_logistik import (
    L_latih,
    L_validasi,
    X_kecil,
    X_lat,
    daftar_C,
    jarak,
    kerugian,
    latih,
    lengkung,
    lurus,
    sigmoid,
    terlambat,
    w,
    y_lat,
)

# --8<-- [start:sigmoid]
garis_km = np.linspace(-1, 8, 100)
fig, ax = plt.subplots()
ax.plot(
    garis_km,
    sigmoid(0.5 * garis_km - 1.75),
    color="black",
    label="w = 0.5, b = −1.75",
)
ax.plot(
    garis_km,
    sigmoid(3 * garis_km - 10.5),
    "--",
    color="C2",
    label="w = 3, b = −10.5",
)
ax.plot(
    jarak[terlambat == 0],
    [0] * 3,
    "o",
    color="C0",
    ms=8,
    label="tepat waktu",
)
ax.plot(
    jarak[terlambat == 1],
    [1] * 3,
    "^",
    color="C1",
    ms=8,
    label="terlambat",
)
ax.set(xlim=(0, 7), xlabel="Jarak (km)", ylabel="Peluang terlambat")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:sigmoid]

laju = 0.1
# --8<-- [start:laju]
X_pusat = X_kecil - jarak.mean()


def jejak_w(laju: float, langkah: int = 20) -> np.ndarray:
    """Bobot sesudah 0, 1, 2, ... langkah."""
    return np.array(
        [
            latih(X_pusat, terlambat, laju, t)[0][0]
            for t in range(langkah + 1)
        ]
    )


def tinggi(daftar_w: np.ndarray) -> np.ndarray:
    return np.array(
        [
            kerugian(terlambat, sigmoid(X_pusat[:, 0] * v))
            for v in daftar_w
        ]
    )


jejak = jejak_w(laju)
sumbu_w = np.linspace(-0.5, 9.5, 100)
print(f"kerugian akhir: {tinggi(jejak)[-1]:.3f}")
menanjak = np.sum(np.diff(tinggi(jejak)) > 1e-6)
print(f"langkah yang malah menanjak: {menanjak}")
fig, (atas, bawah) = plt.subplots(2, 1, figsize=(4.8, 4.8))
atas.plot(sumbu_w, tinggi(sumbu_w), color="gray")
atas.plot(
    jejak, tinggi(jejak), "o-", color="C0", ms=4, lw=1, label="jejak"
)
atas.plot(
    0, tinggi(jejak)[0], "s", color="C1", ms=8, label="titik awal"
)
atas.set(
    xlim=(-0.5, 9.5),
    ylim=(0.3, 1.6),
    xlabel="Bobot w",
    ylabel="Log loss",
)
bawah.axhline(tinggi(w)[0], ls="--", color="black", lw=1, label="dasar")
bawah.plot(tinggi(jejak), "o-", color="C0", ms=4, lw=1)
bawah.set(
    ylim=(0.3, 1.6),
    xticks=range(0, 21, 5),
    xlabel="Langkah",
    ylabel="Log loss",
)
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:laju]

# --8<-- [start:regularisasi]
fig, ax = plt.subplots()
for nilai, gaya, warna, nama in [
    (L_latih, "o--", "C0", "latih"),
    (L_validasi, "^-", "C1", "validasi"),
]:
    tengah, sebar = nilai.mean(axis=0), nilai.std(axis=0)
    ax.plot(daftar_C, tengah, gaya, color=warna, label=nama)
    ax.fill_between(
        daftar_C, tengah - sebar, tengah + sebar, color=warna, alpha=0.2
    )
ax.set(
    xscale="log",
    ylim=(0, 0.42),
    xlabel="C (makin ke kanan, makin bebas)",
    ylabel="Log loss",
)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:regularisasi]

# --8<-- [start:cincin]
sumbu = np.linspace(-1.5, 1.5, 80)
titik_peta = np.dstack(np.meshgrid(sumbu, sumbu)).reshape(-1, 2)
fig, panel = plt.subplots(2, 1, figsize=(4.8, 6), sharex=True)
for ax, versi, judul in zip(
    panel, [lurus, lengkung], ["Fitur asli", "Ditambah fitur kuadrat"]
):
    peta = versi.decision_function(titik_peta).reshape(80, 80)
    ax.contourf(sumbu, sumbu, peta, [0, 1000], colors="C1", alpha=0.15)
    ax.contour(sumbu, sumbu, peta, [0], colors="black")
    ax.plot(*X_lat[y_lat == 0].T, "o", color="C0", ms=4)
    ax.plot(*X_lat[y_lat == 1].T, "^", color="C1", ms=4)
    ax.set(title=judul, ylabel="Fitur 2", aspect="equal")
panel[1].set(xlabel="Fitur 1")
plt.show()
# --8<-- [end:cincin]
