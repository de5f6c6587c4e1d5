"""Gambar untuk Bab Deret Waktu."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from deret_waktu import (
    X,
    acak,
    buat_tabel,
    cabai,
    hutan,
    lipatan_maju,
    ramal,
    uji,
    urut,
    y,
)
from sklearn.base import clone
from sklearn.linear_model import LinearRegression

# --8<-- [start:harga]
fig, ax = plt.subplots()
ax.plot(cabai.loc[:"2022"].ffill(), "C0", linewidth=1.2)
tahun = ["2020", "2021", "2022", "2023"]
ax.set_xticks(pd.to_datetime(tahun), tahun)
ax.set(ylabel="Harga (ribu rupiah)", ylim=(0, 150))
plt.show()
# --8<-- [end:harga]

# --8<-- [start:skema]
fig, panel = plt.subplots(2, 1, figsize=(4.8, 4.2), sharex=True)
for ax, skema in zip(panel, [acak, urut], strict=True):
    for ke, (belajar, dinilai) in enumerate(skema, start=1):
        ax.plot(belajar[[0, -1]], [ke, ke], "C0", lw=2, label="latih")
        ax.plot(
            dinilai,
            np.full(len(dinilai), ke),
            "C1|",
            ms=11,
            mew=0.6,
            label="validasi",
            rasterized=True,
        )
    ax.set(ylabel="Lipatan", yticks=range(1, 6), ylim=(5.6, 0.4))
panel[0].set_title("Dikocok")
panel[1].set(
    title="Urut waktu", xlabel="Nomor baris, dari yang terlama"
)
garis, sebutan = panel[1].get_legend_handles_labels()
fig.legend(garis[:2], sebutan[:2], loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:skema]

# --8<-- [start:atap]
belajar, dinilai = urut[0]
r_hutan = clone(hutan).fit(X[belajar], y[belajar]).predict(X[dinilai])
fig, ax = plt.subplots()
ax.plot(y[dinilai], "C0", label="sebenarnya")
ax.plot(r_hutan.round(1), "C1--", label="hutan")
ax.axhline(
    y[belajar].max(),
    color="gray",
    ls=":",
    label="label latih tertinggi",
)
ax.set(
    xlabel="Hari dalam lipatan pertama", ylabel="Harga (ribu rupiah)"
)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:atap]

horizon = 5
# --8<-- [start:geser]
t_h = buat_tabel(cabai.loc[:"2022"], horizon)
X_h, y_h = t_h.to_numpy()[:, :-1], t_h["label"].to_numpy()
lalu_h, nanti_h = lipatan_maju(len(t_h), 1, 200, horizon)[0]
r_h = (
    LinearRegression()
    .fit(X_h[lalu_h], y_h[lalu_h])
    .predict(X_h[nanti_h])
)
sasaran = t_h.index[nanti_h] + pd.offsets.BDay(horizon)
fig, ax = plt.subplots()
ax.plot(sasaran, y_h[nanti_h], "C0", label="sebenarnya")
for sebut, deret, gaya in [
    ("naif", X_h[nanti_h, 0], "C2:"),
    ("linear", r_h, "C1--"),
]:
    print(f"MAE {sebut:6} {np.abs(y_h[nanti_h] - deret).mean():4.1f}")
    ax.plot(sasaran, deret.round(1), gaya, linewidth=1.3, label=sebut)
ax.set_xticks(
    pd.to_datetime(["2022-04", "2022-07", "2022-10"]),
    ["Apr", "Jul", "Okt"],
)
ax.set(
    xlabel="Tanggal yang diramal (2022)",
    ylabel="Harga (ribu rupiah)",
    ylim=(20, 150),
)
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:akhir]
sasaran = uji.index + pd.offsets.BDay(5)
fig, ax = plt.subplots()
ax.plot(sasaran, uji["label"], "C0", label="sebenarnya")
ax.plot(
    sasaran, ramal["linear"].round(1), "C1--", lw=1.2, label="linear"
)
ax.set_xticks(
    pd.date_range("2023", periods=4, freq="QS"),
    ["Jan", "Apr", "Jul", "Okt"],
)
ax.set(
    xlabel="Tanggal yang diramal (2023)", ylabel="Harga (ribu rupiah)"
)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:akhir]
