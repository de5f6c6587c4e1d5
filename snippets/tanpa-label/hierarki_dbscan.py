"""Klasterisasi hierarkis dan DBSCAN pada kabupaten dan kota."""

# --8<-- [start:impor]
from collections.abc import Callable
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import dendrogram, fcluster, linkage
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN, AgglomerativeClustering, KMeans
from sklearn.datasets import make_blobs, make_moons
from sklearn.metrics import (
    adjusted_rand_score,
    davies_bouldin_score,
    silhouette_score,
)
from sklearn.preprocessing import StandardScaler

# --8<-- [end:impor]


# --8<-- [start:gabung]
def gabungkan(X: np.ndarray, pautan: Callable) -> list[float]:
    """Jarak pada setiap penggabungan."""
    klaster = [[i] for i in range(len(X))]
    tinggi = []
    while len(klaster) > 1:
        # --8<-- [start:pasangan]
        calon = []
        for a, b in combinations(klaster, 2):
            calon.append((pautan(cdist(X[a], X[b])), a, b))
        jarak, a, b = min(calon)
        # --8<-- [end:pasangan]
        klaster.remove(a)
        klaster.remove(b)
        klaster.append(a + b)
        tinggi.append(float(jarak))
    return tinggi


warung = np.array([[1], [3], [6], [10], [16]])
print("single  ", gabungkan(warung, np.min))
print("complete", gabungkan(warung, np.max))
# --8<-- [end:gabung]

# --8<-- [start:data]
daerah = pd.read_csv("data/kabupaten/pdrb_kabupaten.csv")
lipat = daerah["RGDPPC2017"] / daerah["RGDPPC2010"]
daerah["pdrb"] = daerah["RGDPPC2017"] / 1000  # juta rupiah
daerah["log_pdrb"] = np.log10(daerah["pdrb"])
daerah["tumbuh"] = 100 * (lipat ** (1 / 7) - 1)
fitur = ["log_pdrb", "tumbuh"]

kaltim = daerah[daerah["Province"] == "East Kalimantan"]
Z_kaltim = StandardScaler().fit_transform(kaltim[fitur])
riwayat = linkage(Z_kaltim, method="average")
assert np.allclose(riwayat[:, 2], gabungkan(Z_kaltim, np.mean))
print(f"{len(kaltim)} daerah, {len(riwayat)} penggabungan")
# --8<-- [end:data]

potong = 1.6
# --8<-- [start:dendrogram]
nomor = fcluster(riwayat, potong, criterion="distance")
print(f"{nomor.max()} klaster")

fig, ax = plt.subplots(figsize=(4.8, 4))
dendrogram(
    riwayat,
    labels=kaltim["District_name"].tolist(),
    orientation="right",
    leaf_font_size=10,
    color_threshold=potong,
    above_threshold_color="gray",
)
ax.axvline(potong, color="gray", linestyle="--")
ax.set(xlabel="jarak saat digabung")
plt.show()
# --8<-- [end:dendrogram]

# --8<-- [start:pautan]
Z = StandardScaler().fit_transform(daerah[fitur])
hasil, baris = {}, []
for cara in ["single", "complete", "average", "ward"]:
    model = AgglomerativeClustering(4, linkage=cara)
    label = model.fit_predict(Z)
    hasil[cara] = label
    terbesar = np.bincount(label).max()
    siluet = silhouette_score(Z, label)
    baris.append([terbesar, siluet, davies_bouldin_score(Z, label)])

judul = ["terbesar", "siluet", "DBI"]
mutu = pd.DataFrame(baris, index=list(hasil), columns=judul)
mutu.round(2)
# --8<-- [end:pautan]

# --8<-- [start:profil]
kelompok = daerah.groupby(hasil["ward"])
profil = kelompok[["pdrb", "tumbuh"]].median()
profil["banyaknya"] = kelompok.size()
profil = profil.sort_values("pdrb")
profil.index = [1, 2, 3, 4]  # dari PDRB terendah
profil.round(1) + 0  # -0.0 menjadi 0.0
# --8<-- [end:profil]


# --8<-- [start:dbscan]
def dbscan(X: np.ndarray, eps: float, minimum: int) -> np.ndarray:
    dekat = cdist(X, X) <= eps
    inti = dekat.sum(axis=1) >= minimum
    label = np.full(len(X), -1)
    for awal in np.flatnonzero(inti):
        if label[awal] != -1:
            continue  # sudah punya klaster
        baru = label.max() + 1
        label[awal] = baru
        # --8<-- [start:jalar]
        antrean = [awal]
        while antrean:
            i = antrean.pop()
            tetangga = np.flatnonzero(dekat[i] & (label == -1))
            label[tetangga] = baru
            antrean.extend(tetangga[inti[tetangga]])
        # --8<-- [end:jalar]
    return label


rumah = np.array([[1], [2], [3], [4], [8], [12], [13], [14]])
print(dbscan(rumah, eps=1.5, minimum=3))
# --8<-- [end:dbscan]

# --8<-- [start:peta]
urut = daerah.sort_values("X")  # barat ke timur
km = urut[["X", "Y"]].to_numpy() * 111
gugus = DBSCAN(eps=100, min_samples=5).fit_predict(km)
assert (gugus == dbscan(km, 100, 5)).all()
print(f"{gugus.max() + 1} klaster")
print(f"{(gugus == -1).sum()} titik derau")
# --8<-- [end:peta]

# --8<-- [start:wilayah]
derau = urut.assign(derau=gugus == -1).groupby("Region")["derau"]
persen_derau = (100 * derau.mean()).sort_values()
persen_derau.round().astype(int).to_frame("% derau")
# --8<-- [end:wilayah]


# --8<-- [start:bentuk]
def buat(bentuk: str, seed: int) -> tuple[np.ndarray, np.ndarray]:
    if bentuk == "sabit":
        X, y = make_moons(200, noise=0.05, random_state=seed)
    else:
        pusat = [[0, 0], [3.5, 0], [1.75, 3]]
        X, y = make_blobs(200, centers=pusat, random_state=seed)
    return StandardScaler().fit_transform(X), y


catatan = []
for bentuk, k in [("sabit", 2), ("gumpalan", 3)]:
    for seed in range(10):
        X, y = buat(bentuk, seed)
        peserta = {
            "K-Means": KMeans(k, n_init=10, random_state=seed),
            "Ward": AgglomerativeClustering(k),
            "single": AgglomerativeClustering(k, linkage="single"),
            "DBSCAN": DBSCAN(eps=0.3, min_samples=5),
        }
        for nama, metode in peserta.items():
            ari = adjusted_rand_score(y, metode.fit_predict(X))
            catatan.append([bentuk, nama, ari])
# --8<-- [end:bentuk]

# --8<-- [start:skor]
skor = pd.DataFrame(catatan, columns=["data", "metode", "ARI"])
ringkas = skor.groupby(["data", "metode"])["ARI"]
ringkas.agg(["mean", "min", "max"]).round(2) + 0
# --8<-- [end:skor]
