"""K-nearest neighbors: jarak, pilihan k, skala, dan dimensi."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# --8<-- [end:impor]

# --8<-- [start:data]
# Rumah A sampai G: (timur, utara), dalam ratusan meter.
rumah = np.array(
    [[5, 4], [4, 6], [2, 5], [2, 2], [7, 3], [6, 1], [8, 7]]
)
banjir = np.array([0, 1, 1, 1, 0, 0, 0])
incaran = np.array([[4, 4]])
# --8<-- [end:data]


# --8<-- [start:knn]
def prediksi_knn(
    X: np.ndarray, y: np.ndarray, X_baru: np.ndarray, k: int
) -> np.ndarray:
    prediksi = []
    for x in X_baru:
        # --8<-- [start:ukur]
        selisih = X - x
        jarak = np.sqrt((selisih**2).sum(axis=1))
        # --8<-- [end:ukur]
        # --8<-- [start:urutkan]
        urutan = np.argsort(jarak, kind="stable")
        tetangga = urutan[:k]
        # --8<-- [end:urutkan]
        # --8<-- [start:suara]
        suara = np.bincount(y[tetangga])
        prediksi.append(suara.argmax())
        # --8<-- [end:suara]
    return np.array(prediksi)


# --8<-- [end:knn]

# --8<-- [start:banding]
print("k  NumPy  sklearn  peluang banjir")
for k in [1, 3, 5, 7]:
    sendiri = prediksi_knn(rumah, banjir, incaran, k)[0]
    model = KNeighborsClassifier(n_neighbors=k).fit(rumah, banjir)
    pustaka = model.predict(incaran)[0]
    p = model.predict_proba(incaran)[0, 1]
    print(f"{k}  {sendiri:5}  {pustaka:7}  {p:14.2f}")
# --8<-- [end:banding]


# --8<-- [start:kampung]
def sungai(timur: np.ndarray) -> np.ndarray:
    return 5 + 2 * np.sin(0.8 * timur)


def buat_kampung(n: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(seed)
    X = rng.uniform(0, 10, size=(n, 2))
    rawan = np.abs(X[:, 1] - sungai(X[:, 0])) < 2.2
    dibalik = rng.random(n) < 0.1
    return X, np.where(dibalik, ~rawan, rawan).astype(int)


X, y = buat_kampung(400, seed=42)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state=42
)
# --8<-- [end:kampung]

k = 1
# --8<-- [start:geser]
model = KNeighborsClassifier(n_neighbors=k).fit(X_latih, y_latih)
print(f"akurasi latih: {model.score(X_latih, y_latih):.2f}")

sumbu = np.linspace(0, 10, 70)
timur, utara = np.meshgrid(sumbu, sumbu)
titik_peta = np.column_stack([timur.ravel(), utara.ravel()])
peta = model.predict(titik_peta).reshape(70, 70)

kering, basah = X_latih[y_latih == 0], X_latih[y_latih == 1]
fig, ax = plt.subplots(figsize=(4.8, 4.2))
ax.contourf(sumbu, sumbu, peta, [0.5, 1.5], colors="C1", alpha=0.25)
ax.plot(kering[:, 0], kering[:, 1], "o", ms=4, label="kering")
ax.plot(basah[:, 0], basah[:, 1], "^", ms=4, label="banjir")
ax.plot(sumbu, sungai(sumbu), "--", color="black", label="sungai")
ax.set(xlabel="Timur (ratusan meter)", xlim=(0, 10))
ax.set(ylabel="Utara (ratusan meter)", ylim=(0, 10))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:kurva]
daftar_k = [1, 3, 7, 15, 31, 75, 151, 299]
# Satu baris per kampung, satu kolom per k.
skor_latih = np.zeros((15, len(daftar_k)))
skor_validasi = np.zeros((15, len(daftar_k)))

for seed in range(15):
    X_lat, y_lat = buat_kampung(300, seed)
    X_val, y_val = buat_kampung(200, seed + 100)
    for j, k in enumerate(daftar_k):
        model = KNeighborsClassifier(n_neighbors=k).fit(X_lat, y_lat)
        skor_latih[seed, j] = np.mean(model.predict(X_lat) == y_lat)
        skor_validasi[seed, j] = np.mean(model.predict(X_val) == y_val)
# --8<-- [end:kurva]

# --8<-- [start:pilih]
pencarian = GridSearchCV(
    KNeighborsClassifier(), {"n_neighbors": [1, 3, 7, 15, 31, 75]}
)
pencarian.fit(X_latih, y_latih)
k_terpilih = pencarian.best_params_["n_neighbors"]
akurasi_knn = pencarian.score(X_uji, y_uji)

logistik = LogisticRegression().fit(X_latih, y_latih)
akurasi_logistik = logistik.score(X_uji, y_uji)

print(f"k terpilih:           {k_terpilih}")
print(f"akurasi uji k-NN:     {akurasi_knn:.2f}")
print(f"akurasi uji logistik: {akurasi_logistik:.2f}")
# --8<-- [end:pilih]

# --8<-- [start:skala]
X_anggur, y_anggur = load_wine(return_X_y=True)
mentah = KNeighborsClassifier()
berskala = make_pipeline(StandardScaler(), KNeighborsClassifier())
skor_mentah = np.zeros(20)
skor_berskala = np.zeros(20)

for seed in range(20):
    X_lat, X_val, y_lat, y_val = train_test_split(
        X_anggur, y_anggur, stratify=y_anggur, random_state=seed
    )
    mentah.fit(X_lat, y_lat)
    berskala.fit(X_lat, y_lat)
    skor_mentah[seed] = mentah.score(X_val, y_val)
    skor_berskala[seed] = berskala.score(X_val, y_val)

naik = skor_berskala - skor_mentah
print(f"fitur mentah {skor_mentah.mean():.2f}")
print(f"diskalakan   {skor_berskala.mean():.2f}")
print(f"menang {np.sum(naik > 0)} dari 20 kali")
# --8<-- [end:skala]

# --8<-- [start:dimensi]
rng = np.random.default_rng(42)
rasio = {}
for d in [2, 10, 100, 1000]:
    titik = rng.random((300, d))
    ulangan = []
    for x in rng.random((50, d)):
        jarak = np.linalg.norm(titik - x, axis=1)
        ulangan.append(jarak.min() / jarak.max())
    rasio[d] = np.mean(ulangan)
    print(f"d = {d:4}: {rasio[d]:.2f} ± {np.std(ulangan):.2f}")
# --8<-- [end:dimensi]

# --8<-- [start:derau]
rng = np.random.default_rng(99)
daftar_derau = [0, 2, 5, 10, 20, 50]
skor_derau = np.zeros((15, len(daftar_derau)))

for seed in range(15):
    X_asli, y_asli = buat_kampung(500, seed)
    for j, banyak in enumerate(daftar_derau):
        acak = rng.uniform(0, 10, size=(500, banyak))
        X_lebar = np.hstack([X_asli, acak])
        model = KNeighborsClassifier(n_neighbors=7)
        model.fit(X_lebar[:300], y_asli[:300])
        skor_derau[seed, j] = model.score(X_lebar[300:], y_asli[300:])
# --8<-- [end:derau]
