"""Gambar untuk Bab Melaporkan Hasil."""

import matplotlib.pyplot as plt
import numpy as np
from melaporkan_hasil import (
    atas,
    bahasa,
    bawah,
    beda,
    bootstrap,
    f1_bahasa,
    jawab,
    selang,
    tiruan,
    undian,
    y_uji,
)

# --8<-- [start:sebaran]
fig, ax = plt.subplots(figsize=(4.8, 2.8))
ax.hist(undian["RL huruf"], 40, range=(0.65, 0.85), color="C0")
for tepi in (bawah, atas):
    ax.axvline(round(tepi, 3), color="C1", linestyle="--")
ax.set(xlabel="F1 makro", ylabel="banyak undian")
ax.set_xticks([0.65, 0.7, 0.75, 0.8, 0.85])
plt.show()
# --8<-- [end:sebaran]

n_uji = 100
# --8<-- [start:cakupan]
dari, sampai = tiruan[n_uji][:, :40]
memuat = (dari <= 0.75) & (sampai >= 0.75)
fig, ax = plt.subplots(figsize=(4.8, 2.8))
nomor = np.arange(1, 41)
for pilih, warna, garis, arti in [
    (memuat, "C0", "-", "memuat"),
    (~memuat, "C1", ":", "luput"),
]:
    ujung = dari[pilih], sampai[pilih]
    ax.vlines(nomor[pilih], *ujung, warna, ls=garis, label=arti, lw=2)
ax.axhline(0.75, color="gray", linestyle="--")
ax.set(xlabel="data uji ke-", ylabel="akurasi", ylim=(0.35, 1.02))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:cakupan]

# --8<-- [start:selisih]
fig, ax = plt.subplots(figsize=(4.8, 2.9))
petak = np.arange(-0.08, 0.2, 0.005)
for musuh, warna, garis in [("RL kata", "C2", "--"), ("NB", "C0", "-")]:
    tinggi = np.histogram(beda[musuh], petak)[0]
    arti = f"lawan {musuh}"
    ax.stairs(tinggi, petak, color=warna, ls=garis, lw=2, label=arti)
ax.axvline(0, color="gray", linestyle=":")
ax.set(xlabel="keunggulan F1 makro RL huruf", ylabel="banyak undian")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:selisih]

# --8<-- [start:bahasa]
per_bahasa = {k: bootstrap(y_uji, jawab[k]) for k in jawab}
fig, ax = plt.subplots(figsize=(4.8, 3))
for siapa, geser, warna, bentuk in [
    ("RL huruf", -0.1, "C0", "o"),
    ("NB", 0.1, "C1", "s"),
]:
    letak = np.arange(3) + geser
    rentang = np.array([selang(per_bahasa[k, siapa]) for k in bahasa])
    ax.vlines(letak, *rentang.round(3).T, color=warna)
    ax.plot(letak, f1_bahasa[siapa], warna + bentuk, label=siapa)
ax.set_xticks(range(3), list(bahasa))
ax.set(ylabel="F1 makro", xlim=(-0.5, 2.5))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:bahasa]
