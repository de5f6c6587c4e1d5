"""Gambar untuk Bab Gradient Boosting."""

import matplotlib.pyplot as plt
import numpy as np
from gradient_boosting import (
    X_latih,
    X_validasi,
    Xb_latih,
    jarak,
    kurva_mse,
    latih_tunggul,
    mse_validasi,
    waktu,
    y_latih,
    y_validasi,
)
from sklearn.ensemble import GradientBoostingRegressor

# --8<-- [start:tangan]
f0 = np.full(4, waktu.mean())
r0 = waktu - f0
h1 = latih_tunggul(jarak, r0)
f1 = f0 + 0.5 * np.where(jarak <= h1[0], h1[1], h1[2])
r1 = waktu - f1
h2 = latih_tunggul(jarak, r1)
f2 = f1 + 0.5 * np.where(jarak <= h2[0], h2[1], h2[2])
r2 = waktu - f2
# --8<-- [end:tangan]


# --8<-- [start:tangga]
def gambar_tangga() -> None:
    _, sumbu = plt.subplots(3, figsize=(4.8, 5.4), sharex=True)
    judul = [
        "Tebakan awal",
        "Setelah satu tunggul",
        "Setelah dua tunggul",
    ]
    for ax, f, teks in zip(sumbu, (f0, f1, f2), judul):
        ax.step([0, 2, 4, 6, 8], [*f, f[-1]], where="post", color="C1")
        ax.vlines(jarak, f, waktu, color="gray", linestyle="--")
        ax.scatter(jarak, waktu, color="C0", zorder=3)
        ax.set(title=teks, ylabel="Menit", ylim=(4, 48), xlim=(0, 8))
    sumbu[-1].set_xlabel("Jarak (km)")
    plt.show()


gambar_tangga()
# --8<-- [end:tangga]


# --8<-- [start:laju]
def kurva_untuk(eta: float) -> np.ndarray:
    lain = GradientBoostingRegressor(
        n_estimators=300, learning_rate=eta, random_state=42
    )
    return kurva_mse(lain.fit(X_latih, y_latih), X_validasi, y_validasi)


kurva_laju = [kurva_untuk(1.0), mse_validasi, kurva_untuk(0.03)]


def gambar_laju() -> None:
    fig, ax = plt.subplots()
    rupa = [(1, "C3", "--"), (0.1, "C1", "-"), (0.03, "C0", "-.")]
    for k, (eta, warna, gaya) in zip(kurva_laju, rupa):
        ax.plot(range(1, 301), k, gaya, color=warna, label=f"η = {eta}")
        ax.scatter(k.argmin() + 1, k.min(), color=warna, zorder=3)
    ax.axhline(16, color="gray", linestyle=":")
    ax.text(1.1, 13.2, "varians derau", color="gray", fontsize=10)
    ax.set(xscale="log", xlabel="Jumlah pohon", xlim=(0.9, 320))
    ax.set(ylabel="MSE validasi", ylim=(12, 52))
    ax.set_xticks([1, 10, 100], ["1", "10", "100"])
    fig.legend(loc="outside upper center", ncols=3)
    plt.show()


gambar_laju()
# --8<-- [end:laju]

# --8<-- [start:bin]
tercatat = Xb_latih[:, 1][~np.isnan(Xb_latih[:, 1])]
batas_bin = np.quantile(tercatat, np.arange(1, 8) / 8)


def gambar_bin() -> None:
    fig, ax = plt.subplots(figsize=(4.8, 2.9))
    isi, tepi = np.histogram(tercatat, bins=np.linspace(0, 10, 41))
    ax.stairs(
        isi, tepi, fill=True, color="C0", alpha=0.5, label="pesanan"
    )
    ax.vlines(batas_bin, 0, 800, "C1", "dashed", label="batas bin")
    ax.set(xlabel="Jarak (km)", xlim=(0, 10))
    ax.set(ylabel="Jumlah pesanan", ylim=(0, 800))
    fig.legend(loc="outside upper center", ncols=2)
    plt.show()


gambar_bin()
# --8<-- [end:bin]
