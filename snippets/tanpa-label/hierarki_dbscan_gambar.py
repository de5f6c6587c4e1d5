"""Gambar untuk Bab Klasterisasi Hierarkis dan DBSCAN."""

import matplotlib.pyplot as plt
import numpy as np
from hierarki_dbscan import buat, daerah, hasil, km, urut
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN, KMeans

# --8<-- [start:pautan]
gaya_klaster = ["C0o", "C1^", "C2s", "C4D", "C5v", "C3P"]
fig, panel = plt.subplots(2, 1, figsize=(4.8, 5.6), sharex=True)
for ax, pilihan in zip(panel, ["single", "ward"]):
    tengah = daerah["pdrb"].groupby(hasil[pilihan]).median()
    for ke, asal in enumerate(tengah.sort_values().index):
        isi = daerah[hasil[pilihan] == asal]
        ax.plot(
            isi["pdrb"],
            isi["tumbuh"],
            gaya_klaster[ke],
            ms=3.5,
            label=f"klaster {ke + 1}",
            rasterized=True,
        )
    ax.set(title=pilihan, xscale="log", ylabel="tumbuh (% per tahun)")
panel[1].set_xticks([10, 30, 100, 300], ["10", "30", "100", "300"])
panel[1].set(xlabel="PDRB per kapita (juta rupiah)")
fig.legend(
    *panel[1].get_legend_handles_labels(),
    loc="outside upper center",
    ncols=2,
    markerscale=1.8,
)
plt.show()
# --8<-- [end:pautan]

eps = 100
# --8<-- [start:peta]
tanda = DBSCAN(eps=eps, min_samples=5).fit_predict(km)
print(f"{tanda.max() + 1} klaster, {(tanda == -1).sum()} titik derau")
letak = urut[["X", "Y"]].to_numpy()
fig, ax = plt.subplots(figsize=(4.8, 2.4))
for ke in range(tanda.max() + 1):
    ax.plot(
        *letak[tanda == ke].T,
        color=f"C{ke % 6}",
        marker="o^sDv"[ke % 5],
        ls="",
        ms=3,
        mew=0,
    )
ax.plot(*letak[tanda == -1].T, "kx", ms=3, mew=0.6, label="titik derau")
ax.set(aspect="equal", xlabel="bujur", ylabel="lintang")
fig.legend(loc="outside upper center", markerscale=2)
plt.show()
# --8<-- [end:peta]

# --8<-- [start:jarak]
kelima = np.sort(np.sort(cdist(km, km), axis=1)[:, 4])
fig, ax = plt.subplots()
ax.plot(np.arange(1, len(km) + 1), kelima.round())
ax.axhline(100, color="gray", ls="--", label="eps = 100 km")
ax.set(xlabel="daerah, diurutkan", ylabel="jarak ke titik kelima (km)")
fig.legend(loc="outside upper center")
plt.show()
# --8<-- [end:jarak]

# --8<-- [start:bentuk]
fig, panel = plt.subplots(2, 2, figsize=(4.8, 4.8))
for deret, rupa, banyak in zip(panel, ["sabit", "gumpalan"], [2, 3]):
    titik = buat(rupa, 0)[0]
    titik = titik[np.argsort(titik[:, 0])]
    calon = {
        "K-Means": KMeans(banyak, n_init=10, random_state=0),
        "DBSCAN": DBSCAN(eps=0.3, min_samples=5),
    }
    for ax, (sebutan, alat) in zip(deret, calon.items()):
        tanda = alat.fit_predict(titik)
        for ke, asal in enumerate(dict.fromkeys(tanda[tanda >= 0])):
            gaya = gaya_klaster[ke % 6]
            ax.plot(
                *titik[tanda == asal].T, gaya, ms=3, rasterized=True
            )
        ax.plot(*titik[tanda == -1].T, "kx", ms=3.5, mew=0.7)
        ax.set(title=sebutan, xticks=[], yticks=[])
    deret[0].set(ylabel=rupa)
plt.show()
# --8<-- [end:bentuk]
