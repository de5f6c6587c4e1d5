"""PCA: meringkas sepuluh indikator kabupaten dan kota."""

# --8<-- [start:impor]
import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# --8<-- [end:impor]
# --8<-- [start:lima]
lima = np.array([[-3, -1], [-1, -3], [0, 0], [1, 3], [3, 1]])
for arah in ([1, 0], [1, 1], [1, -1]):
    w = np.array(arah) / np.linalg.norm(arah)  # panjangnya 1
    print(f"{arah}: varians {(lima @ w).var(ddof=1):.1f}")
# --8<-- [end:lima]

# --8<-- [start:data]
kolom = {
    "POVERTY": "miskin",
    "ILLITERATE": "buta huruf",
    "NOELECTRIC": "tanpa listrik",
    "NOSEWER": "tanpa saluran",
    "TAPWATER": "air leding",
    "LOWEDU": "pendidikan rendah",
    "RENTED": "rumah sewa",
    "CHILDREN": "anak",
    "ELDERLY": "lansia",
    "FAMILYSIZE": "ukuran keluarga",
}
sovi = pd.read_csv("data/kerentanan/sovi_data.csv")
tabel = sovi[list(kolom)].rename(columns=kolom)
Z = StandardScaler().fit_transform(tabel)
print(f"{Z.shape[0]} daerah, {Z.shape[1]} indikator")
# --8<-- [end:data]


# --8<-- [start:numpy]
def tetapkan_tanda(W: np.ndarray) -> np.ndarray:
    """Bobot terkuat tiap baris dibuat positif."""
    tanda = [np.sign(w[np.abs(w).argmax()]) for w in W]
    return W * np.array(tanda).reshape(-1, 1)


def pca_numpy(X: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Varians dan bobot; satu baris per komponen."""
    # --8<-- [start:eigen]
    terpusat = X - X.mean(axis=0)
    C = terpusat.T @ terpusat / (len(X) - 1)
    nilai, vektor = np.linalg.eigh(C)
    # --8<-- [end:eigen]
    urutan = np.argsort(-nilai)  # terbesar dahulu
    return nilai[urutan], tetapkan_tanda(vektor.T[urutan])


print("lima siswa:", pca_numpy(lima)[0].round(1))
# --8<-- [end:numpy]

# --8<-- [start:pustaka]
varians, W = pca_numpy(Z)
skor = Z @ W.T

pca = PCA().fit(Z)
assert np.allclose(varians, pca.explained_variance_)
assert np.allclose(W, tetapkan_tanda(pca.components_))
assert np.allclose(abs(skor), abs(pca.transform(Z)))

porsi = pca.explained_variance_ratio_
ringkas = pd.DataFrame(
    {"varians": varians, "porsi": porsi, "kumulatif": porsi.cumsum()},
    index=[f"PC{j}" for j in range(1, 11)],
)
ringkas.round(2)
# --8<-- [end:pustaka]

# --8<-- [start:kocok]
rng = np.random.default_rng(42)
kocokan = [pca_numpy(rng.permuted(Z, axis=0))[0] for _ in range(100)]
batas = np.quantile(kocokan, 0.95, axis=0)
print("di atas kocokan:", (varians > batas).sum())
print("varians > 1    :", (varians > 1).sum())
print("kumulatif 80%  :", PCA(0.8).fit(Z).n_components_)
# --8<-- [end:kocok]

# --8<-- [start:muatan]
korelasi = np.corrcoef(Z.T, skor[:, :3].T)[:10, 10:]
muatan = pd.DataFrame(
    korelasi, index=tabel.columns, columns=["PC1", "PC2", "PC3"]
)
muatan.round(2)
# --8<-- [end:muatan]

# --8<-- [start:gabung]
wilayah = pd.read_csv("data/kabupaten/pdrb_kabupaten.csv")
daerah = sovi.assign(PC1=skor[:, 0], PC2=skor[:, 1]).merge(
    wilayah, left_on="DISTRICTCODE", right_on="KDJ"
)
r = daerah["PC1"].corr(np.log(daerah["RGDPPC2017"]))
print(f"korelasi PC1 dan log PDRB: {r:.2f}")
# --8<-- [end:gabung]

# --8<-- [start:skala]
mentah = sovi[[*kolom, "POPULATION"]]
tanpa_skala = PCA(1, svd_solver="full").fit(mentah)
bobot = tetapkan_tanda(tanpa_skala.components_)[0]
print(f"porsi PC1 {tanpa_skala.explained_variance_ratio_[0]:.4f}")
print(f"bobot jumlah penduduk {bobot[-1]:.4f}")
# --8<-- [end:skala]

# --8<-- [start:label]
akurasi = np.zeros((10, 2))
for seed in range(10):
    acak = np.random.default_rng(seed)
    umum, selisih = acak.normal(size=(2, 400))
    X = np.column_stack([umum + 0.2 * selisih, umum - 0.2 * selisih])
    y = selisih > 0
    X_latih, X_uji, y_latih, y_uji = train_test_split(
        X, y, random_state=seed
    )
    for m in (1, 2):
        model = make_pipeline(
            StandardScaler(), PCA(m), LogisticRegression()
        )
        model.fit(X_latih, y_latih)
        akurasi[seed, m - 1] = model.score(X_uji, y_uji)

for m, a in enumerate(akurasi.T, start=1):
    print(f"{m} komponen: {a.mean():.2f} ± {a.std():.2f}")
# --8<-- [end:label]
