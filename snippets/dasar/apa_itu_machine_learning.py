"""Model pertama: menebak kelas dari pusat yang paling dekat."""

# --8<-- [start:impor]
import numpy as np
from sklearn.datasets import load_iris
from sklearn.dummy import DummyClassifier
from sklearn.model_selection import train_test_split
from sklearn.neighbors import NearestCentroid

# --8<-- [end:impor]

# --8<-- [start:buah]
# Tiap baris satu buah: [lebar, panjang]
X_buah = np.array([[3, 4], [4, 6], [5, 5], [5, 9], [6, 7], [7, 8]])
# 0 = jeruk nipis, 1 = lemon
y_buah = np.array([0, 0, 0, 1, 1, 1])

print("bentuk      :", X_buah.shape)
print("buah pertama:", X_buah[0])
print("semua lebar :", X_buah[:, 0])
# --8<-- [end:buah]

# --8<-- [start:saring]
lemon = y_buah == 1
print(lemon)
print(X_buah[lemon])
print("rata-rata:", X_buah[lemon].mean(axis=0))
# --8<-- [end:saring]


# --8<-- [start:dari_nol]
def latih(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    # --8<-- [start:pusat]
    pusat = []
    for kelas in np.unique(y):
        pusat.append(X[y == kelas].mean(axis=0))
    return np.array(pusat)
    # --8<-- [end:pusat]


def prediksi(pusat: np.ndarray, X: np.ndarray) -> np.ndarray:
    jarak = []
    for titik in pusat:
        # --8<-- [start:selisih]
        selisih = X - titik
        # --8<-- [end:selisih]
        # --8<-- [start:jarak]
        kuadrat = (selisih**2).sum(axis=1)
        jarak.append(np.sqrt(kuadrat))
        # --8<-- [end:jarak]
    # --8<-- [start:terdekat]
    return np.array(jarak).argmin(axis=0)
    # --8<-- [end:terdekat]


pusat_buah = latih(X_buah, y_buah)
buah_baru = np.array([[5, 7]])
print(pusat_buah)
print("prediksi:", prediksi(pusat_buah, buah_baru))
# --8<-- [end:dari_nol]

# --8<-- [start:pustaka]
model_buah = NearestCentroid()
model_buah.fit(X_buah, y_buah)

print(model_buah.centroids_)
print("prediksi:", model_buah.predict(buah_baru))
# --8<-- [end:pustaka]

# --8<-- [start:iris]
X, y = load_iris(return_X_y=True)

print("bentuk       :", X.shape)
print("bunga pertama:", X[0])
print("isi kelas    :", np.bincount(y))
# --8<-- [end:iris]

# --8<-- [start:bagi]
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, test_size=0.2, stratify=y, random_state=42
)

print("data latih:", np.bincount(y_latih))
print("data uji  :", np.bincount(y_uji))
# --8<-- [end:bagi]

# --8<-- [start:uji]
model = NearestCentroid()
model.fit(X_latih, y_latih)
tebakan = model.predict(X_uji)

benar = tebakan == y_uji
akurasi = benar.mean()
print(f"benar  : {benar.sum()} dari {len(benar)}")
print(f"akurasi: {akurasi:.3f}")
# --8<-- [end:uji]

# --8<-- [start:baseline]
baseline = DummyClassifier(strategy="most_frequent")
baseline.fit(X_latih, y_latih)

akurasi_baseline = baseline.score(X_uji, y_uji)
print(f"baseline: {akurasi_baseline:.3f}")
# --8<-- [end:baseline]

# --8<-- [start:hafal]
catatan = {}
for i in range(len(X_latih)):
    catatan[tuple(X_latih[i])] = y_latih[i]


def penghafal(X: np.ndarray) -> np.ndarray:
    jawaban = []
    for bunga in X:
        jawaban.append(catatan.get(tuple(bunga), 0))
    return np.array(jawaban)


hafal_latih = (penghafal(X_latih) == y_latih).mean()
hafal_uji = (penghafal(X_uji) == y_uji).mean()
print(f"pada data latih: {hafal_latih:.3f}")
print(f"pada data uji  : {hafal_uji:.3f}")
# --8<-- [end:hafal]


# --8<-- [start:ulangi]
def ulangi(X: np.ndarray, y: np.ndarray, n_uji: int) -> np.ndarray:
    nilai = []
    for seed in range(200):
        X_latih, X_uji, y_latih, y_uji = train_test_split(
            X, y, test_size=n_uji, stratify=y, random_state=seed
        )
        pusat = latih(X_latih, y_latih)
        nilai.append((prediksi(pusat, X_uji) == y_uji).mean())
    return np.array(nilai)


ulangan = ulangi(X, y, n_uji=30)
print(f"terendah : {ulangan.min():.3f}")
print(f"rata-rata: {ulangan.mean():.3f}")
print(f"tertinggi: {ulangan.max():.3f}")
# --8<-- [end:ulangi]
