"""Gambar untuk Bab Analisis Sentimen."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from analisis_sentimen import latih, periksa, skor, token

# --8<-- [start:frekuensi]
muncul = pd.Series(
    [k for t in latih["teks"] for k in set(token(t))]
).value_counts()
titik = np.unique(np.geomspace(1, len(muncul), 150).round().astype(int))
fig, ax = plt.subplots(figsize=(4.8, 3))
ax.loglog(titik, muncul.to_numpy()[titik - 1], "C0-")
for tanda in ["barang", "kecewa", "mantul"]:
    tempat = ((muncul > muncul[tanda]).sum() + 1, muncul[tanda])
    ax.plot(*tempat, "C1o")
    ax.annotate(tanda, tempat, (6, 4), textcoords="offset points")
ax.set(xlabel="peringkat token", ylabel="ulasan yang memuatnya")
ax.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1000"])
ax.set_yticks([1, 10, 100, 1000], ["1", "10", "100", "1000"])
ax.set_ylim(0.7, 4000)
ax.minorticks_off()
plt.show()
# --8<-- [end:frekuensi]

# --8<-- [start:selisih]
diadu = list(skor)[1:]
fig, ax = plt.subplots(figsize=(4.8, 3))
for urut, resep in enumerate(diadu):
    poin = 100 * (skor[resep] - skor["mentah"])
    ax.plot(poin, urut + np.linspace(-0.15, 0.15, 4), "C0o", ms=5)
    ax.vlines(poin.mean(), urut - 0.35, urut + 0.35, color="C1")
ax.axvline(0, color="gray", linestyle="--")
ax.set_yticks(range(len(diadu)), diadu)
ax.invert_yaxis()
ax.set(xlabel="selisih akurasi (poin persen)")
plt.show()
# --8<-- [end:selisih]

# --8<-- [start:bintang]
bintang = periksa.groupby("Customer Rating")["salah"].mean()
fig, ax = plt.subplots(figsize=(4.8, 2.6))
ax.bar(bintang.index, 100 * bintang, color="C0")
ax.set(xlabel="bintang dari pembeli", ylabel="salah tebak (%)")
plt.show()
# --8<-- [end:bintang]
