"""Gambar untuk Bab Naive Bayes."""

import matplotlib.pyplot as plt
import numpy as np
from naive_bayes import (
    X_kecil,
    bobot,
    hasil,
    kosakata,
    latih_nb,
    mu,
    prior,
    var,
    y_kecil,
)

# --8<-- [start:seratus]
fig, ax = plt.subplots(figsize=(4.8, 3.2))
for awal, banyak, memuat, gaya in [
    (0, 20, 10, "C1v"),
    (3, 80, 8, "C0o"),
]:
    urut = np.arange(banyak)
    px, py = awal + urut // 10, 9 - urut % 10
    ax.plot(px[:memuat], py[:memuat], gaya, markersize=9)
    ax.plot(px[memuat:], py[memuat:], gaya, markersize=9, mfc="none")
ax.text(0.5, 10, "20 negatif", ha="center")
ax.text(6.5, 10, "80 positif", ha="center")
ax.plot([], [], "s", color="gray", label='memuat "lama"')
ax.plot([], [], "s", color="gray", mfc="none", label="tidak memuat")
ax.set(xlim=(-1, 11), ylim=(-0.7, 11))
ax.axis("off")
fig.legend(loc="outside lower center", ncols=2)
plt.show()
# --8<-- [end:seratus]

alpha = 1.0
# --8<-- [start:geser]
g_prior, g_kata = latih_nb(X_kecil, y_kecil, alpha)
g_skor = np.exp(g_prior + g_kata[:, 2:].sum(axis=1))
print(f"murah cepat rusak: negatif {g_skor[0] / g_skor.sum():.3f}")
fig, ax = plt.subplots(figsize=(4.8, 2.8))
letak = np.arange(5)
g_negatif, g_positif = np.exp(g_kata)
ax.bar(letak - 0.2, g_negatif, 0.4, color="C1", hatch="//")
ax.bar(letak + 0.2, g_positif, 0.4, color="C0")
ax.set_xticks(letak, kosakata)
ax.set(ylabel="peluang kata", ylim=(0, 0.45))
fig.legend(["negatif", "positif"], loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:kata]
ujung = bobot.sort_values(kind="stable")
fig, ax = plt.subplots(figsize=(4.8, 3.8))
ax.barh(ujung.index[:6], ujung.iloc[:6], color="C1", hatch="//")
ax.barh(ujung.index[-6:], ujung.iloc[-6:], color="C0")
ax.set(xlabel="bobot kata", xlim=(-5.5, 5.5))
plt.show()
# --8<-- [end:kata]

# --8<-- [start:selisih]
fig, ax = plt.subplots(figsize=(4.8, 3))
for tempat, pasangan in enumerate(hasil.values()):
    beda = 100 * (pasangan[:, 0] - pasangan[:, 1])
    sebar = tempat + np.linspace(-0.15, 0.15, len(beda))
    ax.plot(sebar, beda, "C0o", markersize=4)
    ax.hlines(beda.mean(), tempat - 0.3, tempat + 0.3, color="C1")
ax.axhline(0, color="gray", linestyle="--")
ax.set_xticks(range(len(hasil)), [str(k) for k in hasil])
ax.set(xlabel="banyak ulasan latih", ylabel="NB − RL (poin persen)")
plt.show()
# --8<-- [end:selisih]

# --8<-- [start:lonceng]
mm = np.linspace(170, 240, 141)
fig, ax = plt.subplots(figsize=(4.8, 3))
for jenis, gaya in zip(mu.index, ["C0-", "C1--", "C2-."]):
    kurva = np.exp(-((mm - mu[jenis]) ** 2) / (2 * var[jenis]))
    kurva *= prior[jenis] / np.sqrt(2 * np.pi * var[jenis])
    ax.plot(mm, kurva, gaya, label=jenis)
ax.axvline(205, color="gray", linestyle=":")
ax.set(xlabel="panjang sirip (mm)", ylabel="prior × kepadatan")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:lonceng]
