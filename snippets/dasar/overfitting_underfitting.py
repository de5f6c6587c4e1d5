"""Overfitting dan underfitting pada suhu sebuah rumah kaca."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import (
    GridSearchCV,
    KFold,
    learning_curve,
    validation_curve,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

# --8<-- [end:impor]

# --8<-- [start:garis]
X_pagi = np.array([[7], [8], [9], [10]])
y_pagi = np.array([24, 27, 26, 29])

garis = LinearRegression().fit(X_pagi, y_pagi)
residu = y_pagi - garis.predict(X_pagi)
print(f"bobot   : {garis.coef_[0]:.1f}")
print(f"intersep: {garis.intercept_:.1f}")
print(f"MSE     : {np.mean(residu**2):.1f}")
# --8<-- [end:garis]

# --8<-- [start:data]
SIGMA = 1.5  # simpangan baku derau, dalam °C


def suhu_sejati(x: np.ndarray) -> np.ndarray:
    return 27 + 4 * np.cos(np.pi * (x - 0.25))


def catat(
    n: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    jam = rng.uniform(0, 24, n)
    x = (jam - 12) / 12  # dari -1 sampai 1
    y = suhu_sejati(x) + rng.normal(0, SIGMA, n)
    return x.reshape(-1, 1), y


rng = np.random.default_rng(17)
X_latih, y_latih = catat(30, rng)
X_validasi, y_validasi = catat(500, rng)
X_uji, y_uji = catat(500, rng)
# --8<-- [end:data]


# --8<-- [start:polinomial]
def pangkat(X: np.ndarray, derajat: int) -> np.ndarray:
    """Kolom 1, x, x², ..., sampai x pangkat derajat."""
    return np.vander(X[:, 0], derajat + 1, increasing=True)


def latih(X: np.ndarray, y: np.ndarray, derajat: int) -> np.ndarray:
    # Hasil pertama lstsq adalah bobotnya
    return np.linalg.lstsq(pangkat(X, derajat), y)[0]


def prediksi(bobot: np.ndarray, X: np.ndarray) -> np.ndarray:
    return pangkat(X, len(bobot) - 1) @ bobot


def mse(bobot: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    return float(np.mean((y - prediksi(bobot, X)) ** 2))


# --8<-- [end:polinomial]

# --8<-- [start:pustaka]
model = make_pipeline(
    PolynomialFeatures(4, include_bias=False), LinearRegression()
)
model.fit(X_latih, y_latih)

buatan_kita = prediksi(latih(X_latih, y_latih, 4), X_validasi)
sama = np.allclose(buatan_kita, model.predict(X_validasi))
print("sama dengan scikit-learn:", sama)
# --8<-- [end:pustaka]


# --8<-- [start:gambar]
def tampilkan(bobot: np.ndarray, judul: str) -> None:
    print(f"MSE latih   : {mse(bobot, X_latih, y_latih):5.2f}")
    print(f"MSE validasi: {mse(bobot, X_validasi, y_validasi):5.2f}")
    x = np.linspace(-1, 1, 200).reshape(-1, 1)
    jam = 12 * x + 12
    fig, ax = plt.subplots()
    ax.plot(12 * X_latih + 12, y_latih, "C0o", ms=4, label="data")
    ax.plot(jam, suhu_sejati(x), "--", c="gray", label="pola sejati")
    ax.plot(jam, prediksi(bobot, x), "C1", label="model")
    ax.set(xlabel="Jam", ylabel="Suhu (°C)", title=judul)
    ax.set(xlim=(0, 24), ylim=(16, 38), xticks=range(0, 25, 6))
    fig.legend(loc="outside upper center", ncols=3)
    plt.show()


# --8<-- [end:gambar]

derajat = 12
# --8<-- [start:geser]
bobot = latih(X_latih, y_latih, derajat)
tampilkan(bobot, f"Derajat {derajat}")
# --8<-- [end:geser]

# --8<-- [start:ulang]
# --8<-- [start:ulang_wadah]
N_ULANG = 200
semua_derajat = np.arange(1, 13)
# Satu baris per petani, satu kolom per derajat
galat_latih = np.zeros((N_ULANG, 12))
galat_baru = np.zeros((N_ULANG, 12))
galat_kecil = np.zeros((N_ULANG, 12))
# --8<-- [end:ulang_wadah]

# --8<-- [start:ulang_data]
for seed in range(N_ULANG):
    acak = np.random.default_rng(seed)
    X, y = catat(30, acak)
    X_besar, y_besar = catat(500, acak)
    X_kecil, y_kecil = catat(10, acak)
    # --8<-- [end:ulang_data]
    # --8<-- [start:ulang_ukur]
    for j in range(12):
        w = latih(X, y, derajat=j + 1)
        galat_latih[seed, j] = mse(w, X, y)
        galat_baru[seed, j] = mse(w, X_besar, y_besar)
        galat_kecil[seed, j] = mse(w, X_kecil, y_kecil)
    # --8<-- [end:ulang_ukur]

# --8<-- [start:ulang_ringkas]
median_latih = np.median(galat_latih, axis=0)
median_baru = np.median(galat_baru, axis=0)
print("derajat  latih  data baru")
for d in (1, 2, 4, 8, 12):
    print(f"{d:7}{median_latih[d - 1]:7.2f}{median_baru[d - 1]:11.2f}")
# --8<-- [end:ulang_ringkas]
# --8<-- [end:ulang]

# --8<-- [start:validasi]
lipatan = KFold(5, shuffle=True, random_state=42)
skor_latih, skor_validasi = validation_curve(
    model,
    X_latih,
    y_latih,
    param_name="polynomialfeatures__degree",
    param_range=semua_derajat[:10],
    cv=lipatan,
    scoring="neg_mean_squared_error",
)
mse_silang = -skor_validasi.mean(axis=1)
derajat_pilihan = semua_derajat[mse_silang.argmin()]
print("derajat pilihan:", derajat_pilihan)
# --8<-- [end:validasi]

# --8<-- [start:belajar]
X_banyak, y_banyak = catat(400, np.random.default_rng(42))
mse_belajar = {}
print("derajat    n  latih  validasi")
for d in (1, 12):
    calon = make_pipeline(
        PolynomialFeatures(d, include_bias=False), LinearRegression()
    )
    ukuran, s_latih, s_validasi = learning_curve(
        calon,
        X_banyak,
        y_banyak,
        train_sizes=[30, 320],
        cv=lipatan,
        scoring="neg_mean_squared_error",
    )
    m_latih = -s_latih.mean(axis=1)
    m_validasi = -s_validasi.mean(axis=1)
    mse_belajar[d] = m_validasi
    for n, a, b in zip(ukuran, m_latih, m_validasi):
        print(f"{d:7}{n:5}{a:7.2f}{b:10.2f}")
# --8<-- [end:belajar]


# --8<-- [start:ridge]
def latih_ridge(
    X: np.ndarray, y: np.ndarray, derajat: int, alpha: float
) -> np.ndarray:
    # Kolom 0 (intersep) dibiarkan nol: bebas penalti
    semu = np.zeros((derajat, derajat + 1))
    for j in range(derajat):
        semu[j, j + 1] = np.sqrt(alpha)
    fitur = np.vstack([pangkat(X, derajat), semu])
    label = np.concatenate([y, np.zeros(derajat)])
    return np.linalg.lstsq(fitur, label)[0]


ridge = make_pipeline(
    PolynomialFeatures(12, include_bias=False), Ridge(alpha=0.1)
)
ridge.fit(X_latih, y_latih)
bobot = latih_ridge(X_latih, y_latih, 12, 0.1)
sama = np.allclose(bobot[1:], ridge[-1].coef_)
print("sama dengan scikit-learn:", sama)
# --8<-- [end:ridge]

alpha = 0.1
# --8<-- [start:geser_alpha]
bobot = latih_ridge(X_latih, y_latih, 12, alpha)
tampilkan(bobot, f"Derajat 12, α = {alpha}")
# --8<-- [end:geser_alpha]

# --8<-- [start:cari]
kisi = {
    "polynomialfeatures__degree": [1, 4, 8, 12],
    "ridge__alpha": [0.001, 0.01, 0.1, 1],
}
pencarian = GridSearchCV(
    ridge, kisi, cv=lipatan, scoring="neg_mean_squared_error"
)
pencarian.fit(X_latih, y_latih)
for nama, nilai in pencarian.best_params_.items():
    print(f"{nama}: {nilai}")

mse_uji = np.mean((y_uji - pencarian.predict(X_uji)) ** 2)
mse_baseline = np.mean((y_uji - y_latih.mean()) ** 2)
print(f"MSE validasi silang: {-pencarian.best_score_:5.2f}")
print(f"MSE uji            : {mse_uji:5.2f}")
print(f"MSE uji baseline   : {mse_baseline:5.2f}")
# --8<-- [end:cari]

# --8<-- [start:intip]
dilaporkan = np.zeros(N_ULANG)
sebenarnya = np.zeros(N_ULANG)
for petani in range(N_ULANG):
    juara = galat_kecil[petani].argmin()
    dilaporkan[petani] = galat_kecil[petani, juara]
    sebenarnya[petani] = galat_baru[petani, juara]
print(f"median dilaporkan: {np.median(dilaporkan):.2f}")
print(f"median sebenarnya: {np.median(sebenarnya):.2f}")
# --8<-- [end:intip]
