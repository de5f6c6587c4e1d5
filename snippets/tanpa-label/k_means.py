"""K-Means: membentuk, menilai, dan menguraikan klaster penguin."""

# --8<-- [start:impor]
import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import (
    adjusted_rand_score,
    davies_bouldin_score,
    silhouette_score,
)
from sklearn.preprocessing import StandardScaler

# --8<-- [end:impor]


# --8<-- [start:numpy]
def k_means(
    X: np.ndarray, pusat: np.ndarray, batas: int = 100
) -> tuple[np.ndarray, np.ndarray]:
    """Nomor klaster dan sentroid akhir."""
    for _ in range(batas):
        # --8<-- [start:tempatkan]
        jarak = [np.linalg.norm(X - p, axis=1) for p in pusat]
        nomor = np.argmin(jarak, axis=0)
        # --8<-- [end:tempatkan]
        # --8<-- [start:geser-pusat]
        baru = pusat.astype(float)  # salinan
        for c in np.unique(nomor):
            baru[c] = X[nomor == c].mean(axis=0)
        # --8<-- [end:geser-pusat]
        if np.allclose(baru, pusat):
            break
        pusat = baru
    return nomor, pusat


enam = np.array([[1], [3], [5], [11], [13], [15]])
nomor_enam, pusat_enam = k_means(enam, enam[[1, 2]])
print("klaster :", nomor_enam)
print("sentroid:", pusat_enam.ravel())
# --8<-- [end:numpy]

# --8<-- [start:data]
kolom = {
    "bill_length_mm": "panjang paruh",
    "bill_depth_mm": "tebal paruh",
    "flipper_length_mm": "sirip",
    "body_mass_g": "massa",
}
fitur = list(kolom.values())
mentah = pd.read_csv("data/penguin/penguins.csv")
penguin = mentah.rename(columns=kolom).dropna(subset=fitur)
skala = StandardScaler().fit(penguin[fitur])
Z = skala.transform(penguin[fitur])
print(f"{len(Z)} dari {len(mentah)} penguin")
# --8<-- [end:data]

# --8<-- [start:cocokkan]
dua = Z[:, [0, 2]]  # panjang paruh, sirip
awal = dua[:3]
nomor_kita, pusat_kita = k_means(dua, awal)

pustaka = KMeans(n_clusters=3, init=awal, tol=0).fit(dua)
assert (nomor_kita == pustaka.labels_).all()
assert np.allclose(pusat_kita, pustaka.cluster_centers_)
print(f"inersia {pustaka.inertia_:.1f}")
# --8<-- [end:cocokkan]

# --8<-- [start:awal]
cara = [("random", 1), ("k-means++", 1), ("k-means++", 10)]
inersia = np.zeros((3, 60))
print("init      n_init terbaik terburuk")
for i, (init, n_init) in enumerate(cara):
    for seed in range(60):
        coba = KMeans(3, init=init, n_init=n_init, random_state=seed)
        inersia[i, seed] = coba.fit(Z).inertia_
    rendah, tinggi = inersia[i].min(), inersia[i].max()
    print(f"{init:9} {n_init:6} {rendah:7.1f} {tinggi:8.1f}")
# --8<-- [end:awal]


# --8<-- [start:skala]
def latih(X: np.ndarray, k: int) -> KMeans:
    return KMeans(k, n_init=10, random_state=42).fit(X)


asli = penguin[fitur].to_numpy()
tanpa_skala = latih(asli, 3).labels_
dengan_skala = latih(Z, 3).labels_
ari_asli = adjusted_rand_score(penguin["species"], tanpa_skala)
ari_baku = adjusted_rand_score(penguin["species"], dengan_skala)
print(f"ARI satuan asli   {ari_asli:.2f}")
print(f"ARI standardisasi {ari_baku:.2f}")
# --8<-- [end:skala]


# --8<-- [start:pilih]
def nilai_k(X: np.ndarray) -> pd.DataFrame:
    """Tiga ukuran untuk k = 2 sampai 7."""
    baris = []
    for k in range(2, 8):
        m = latih(X, k)
        siluet = silhouette_score(X, m.labels_)
        dbi = davies_bouldin_score(X, m.labels_)
        baris.append([k, m.inertia_, siluet, dbi])
    judul = ["k", "inersia", "siluet", "DBI"]
    return pd.DataFrame(baris, columns=judul).set_index("k")


mutu = nilai_k(Z)
mutu.round(2)
# --8<-- [end:pilih]

# --8<-- [start:acak]
rng = np.random.default_rng(42)
siluet_acak = []
for _ in range(10):
    kocok = rng.permuted(Z, axis=0)
    nomor_acak = latih(kocok, 3).labels_
    siluet_acak.append(silhouette_score(kocok, nomor_acak))
print(f"terendah  {min(siluet_acak):.2f}")
print(f"tertinggi {max(siluet_acak):.2f}")
# --8<-- [end:acak]


# --8<-- [start:profil]
def urutkan(nomor: np.ndarray, acuan: pd.Series) -> np.ndarray:
    """Nomor 1, 2, ... menurut rata-rata acuan."""
    rata = acuan.groupby(nomor).mean()
    peringkat = rata.rank(method="first").astype(int)
    return peringkat.loc[nomor].to_numpy()


model = latih(Z, 3)
segmen = urutkan(model.labels_, penguin["massa"])
hasil = penguin.assign(klaster=segmen)
profil = hasil.groupby("klaster")[fitur].mean()
profil["banyaknya"] = hasil["klaster"].value_counts()
profil.T.round().astype(int)
# --8<-- [end:profil]

# --8<-- [start:silang]
pd.crosstab(hasil["species"], hasil["klaster"])
# --8<-- [end:silang]

# --8<-- [start:rfm]
transaksi = pd.DataFrame(
    {
        "pelanggan": ["Ani", "Budi", "Ani", "Cici", "Ani"],
        "hari_lalu": [40, 35, 12, 7, 2],
        "ribu_rupiah": [50, 900, 30, 120, 45],
    }
)
rfm = transaksi.groupby("pelanggan").agg(
    R=("hari_lalu", "min"),
    F=("hari_lalu", "size"),
    M=("ribu_rupiah", "sum"),
)
rfm.reset_index()
# --8<-- [end:rfm]
