"""Gambar-gambar Bab Overfitting dan Underfitting."""

import matplotlib.pyplot as plt
import numpy as np
from overfitting_underfitting import (
    N_ULANG,
    SIGMA,
    X_latih,
    X_pagi,
    catat,
    galat_baru,
    galat_latih,
    garis,
    latih,
    latih_ridge,
    lipatan,
    mse,
    mse_silang,
    pangkat,
    semua_derajat,
    skor_latih,
    skor_validasi,
    y_pagi,
)

# --8<-- [start:pagi]
kubik = np.polynomial.Polynomial.fit(X_pagi[:, 0], y_pagi, 3)
t = np.linspace(6.8, 11, 100)
fig, ax = plt.subplots()
ax.vlines(X_pagi[:, 0], y_pagi, garis.predict(X_pagi), color="C3", lw=2)
ax.plot(t, garis.predict(t.reshape(-1, 1)), "C2--", label="garis lurus")
ax.plot(t, kubik(t), "C1", label="kurva")
ax.plot(X_pagi[:, 0], y_pagi, "C0o", ms=4, label="catatan")
ax.set(
    xlabel="Jam",
    ylabel="Suhu (°C)",
    xticks=range(7, 12),
    yticks=range(20, 46, 5),
)
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:pagi]

# --8<-- [start:huruf_u]
fig, ax = plt.subplots()
for g, warna, gaya, teks in [
    (galat_latih, "C0", "o--", "latih"),
    (galat_baru, "C1", "^-", "data baru"),
]:
    bawah, tengah, atas = np.percentile(g, [25, 50, 75], axis=0)
    ax.fill_between(
        semua_derajat, bawah, atas, color=warna, alpha=0.2, lw=0
    )
    ax.plot(semua_derajat, tengah, warna + gaya, ms=4, label=teks)
ax.axhline(SIGMA**2, color="gray", ls=":", label="lantai derau")
ax.set(
    xlabel="Derajat", ylabel="MSE", yscale="log", xticks=semua_derajat
)
ax.set_yticks([1, 3, 10, 30, 100], ["1", "3", "10", "30", "100"])
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:huruf_u]

# --8<-- [start:validasi]
fig, ax = plt.subplots()
dd = semua_derajat[:10]
ax.plot(dd, -skor_validasi, ".", color="C1", alpha=0.4)
ax.plot(dd, -skor_latih.mean(axis=1), "C0o--", ms=4, label="latih")
ax.plot(dd, mse_silang, "C1^-", ms=5, label="validasi")
ax.set(xlabel="Derajat", ylabel="MSE", yscale="log", xticks=dd)
ax.yaxis.set_major_formatter("{x:g}")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:validasi]

# --8<-- [start:pilihan]
potongan = list(lipatan.split(X_latih))


def pilih_derajat(Xs: np.ndarray, ys: np.ndarray) -> int:
    """Pilihan validation_curve, dihitung lebih cepat."""
    P = pangkat(Xs, 10)
    jumlah = np.zeros(10)
    for b, v in potongan:
        for k in range(10):
            w = np.linalg.lstsq(P[b, : k + 2], ys[b])[0]
            jumlah[k] += np.sum((ys[v] - P[v, : k + 2] @ w) ** 2)
    return int(jumlah.argmin()) + 1


terpilih = np.array(
    [
        pilih_derajat(*catat(30, np.random.default_rng(s)))
        for s in range(100)
    ]
)
# --8<-- [end:pilihan]

# --8<-- [start:belajar]
semua_n = [30, 45, 80, 160, 320]
kb = np.zeros((2, 2, 50, len(semua_n)))
for s in range(50):
    r = np.random.default_rng(s)
    (Xa, ya), (Xb, yb) = catat(320, r), catat(500, r)
    for i, k in enumerate((1, 12)):
        for jn, nn in enumerate(semua_n):
            wk = latih(Xa[:nn], ya[:nn], k)
            kb[i, :, s, jn] = mse(wk, Xa[:nn], ya[:nn]), mse(wk, Xb, yb)
fig, axs = plt.subplots(2, 1, figsize=(4.8, 5.2), sharex=True)
for ax, k, pasangan in zip(axs, (1, 12), kb):
    for g, warna, gaya, teks in zip(
        pasangan, ("C0", "C1"), ("o--", "^-"), ("latih", "validasi")
    ):
        bawah, tengah, atas = np.percentile(g, [25, 50, 75], axis=0)
        ax.fill_between(
            semua_n, bawah, atas, color=warna, alpha=0.2, lw=0
        )
        ax.plot(semua_n, tengah, warna + gaya, ms=4, label=teks)
    ax.axhline(SIGMA**2, color="gray", ls=":", label="lantai derau")
    ax.set(
        title=f"Derajat {k}",
        ylabel="MSE",
        ylim=(0, 12),
        yticks=range(0, 13, 3),
    )
axs[1].set_xlabel("Jumlah data latih")
fig.legend(
    *axs[0].get_legend_handles_labels(),
    loc="outside upper center",
    ncols=3,
)
plt.show()
km = np.median(kb, axis=2)
# --8<-- [end:belajar]

# --8<-- [start:ridge]
dengan_ridge = np.zeros(N_ULANG)
for s in range(N_ULANG):
    r = np.random.default_rng(s)
    dengan_ridge[s] = mse(
        latih_ridge(*catat(30, r), 12, 0.1), *catat(500, r)
    )
kr = np.percentile(dengan_ridge, [25, 75])
# --8<-- [end:ridge]
