"""Regresi logistik: dari sigmoid sampai batas keputusan."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_breast_cancer, make_circles
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

# --8<-- [end:impor]

# --8<-- [start:data]
jarak = np.array([1, 2, 3, 4, 5, 6])  # km
terlambat = np.array([0, 0, 1, 0, 1, 1])
# --8<-- [end:data]


# --8<-- [start:sigmoid]
def sigmoid(z: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-z))


p_tebakan = sigmoid(0.5 * jarak - 1.75)
print(p_tebakan.round(2))
# --8<-- [end:sigmoid]


# --8<-- [start:kerugian]
def kerugian(y: np.ndarray, p: np.ndarray) -> float:
    p_benar = np.where(y == 1, p, 1 - p)
    p_benar = np.maximum(p_benar, 1e-15)  # hindari log(0)
    return float(-np.log(p_benar).mean())


L_tebakan = kerugian(terlambat, p_tebakan)
print(f"NumPy:        {L_tebakan:.3f}")
print(f"scikit-learn: {log_loss(terlambat, p_tebakan):.3f}")
# --8<-- [end:kerugian]


# --8<-- [start:latih]
def latih(
    X: np.ndarray, y: np.ndarray, laju: float, langkah: int
) -> tuple[np.ndarray, float]:
    # --8<-- [start:awal]
    w = np.zeros(X.shape[1])
    b = 0.0
    # --8<-- [end:awal]
    for _ in range(langkah):
        # --8<-- [start:selisih]
        p = sigmoid(X @ w + b)
        selisih = p - y
        # --8<-- [end:selisih]
        # --8<-- [start:gradien]
        gradien_w = X.T @ selisih / len(y)
        gradien_b = selisih.mean()
        # --8<-- [end:gradien]
        # --8<-- [start:melangkah]
        w = w - laju * gradien_w
        b = b - laju * gradien_b
        # --8<-- [end:melangkah]
    return w, b


# --8<-- [end:latih]

# --8<-- [start:banding]
X_kecil = jarak.reshape(-1, 1)
w, b = latih(X_kecil, terlambat, laju=0.5, langkah=3000)

acuan = LogisticRegression(C=1e10, tol=1e-8)
acuan.fit(X_kecil, terlambat)
w_acuan, b_acuan = acuan.coef_[0], acuan.intercept_[0]

print(f"NumPy:        w={w[0]:.3f} b={b:.3f}")
print(f"scikit-learn: w={w_acuan[0]:.3f} b={b_acuan:.3f}")
# --8<-- [end:banding]


# --8<-- [start:pesanan]
def buat_pesanan(n: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(seed)
    km = rng.uniform(0.5, 7, n)
    menit = rng.uniform(5, 30, n)
    p_sejati = sigmoid(1.2 * km + 0.2 * menit - 8.5)
    y = (rng.random(n) < p_sejati).astype(int)
    return np.column_stack([km, menit]), y


X, y = buat_pesanan(600, seed=42)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state=42
)
model = LogisticRegression().fit(X_latih, y_latih)
w_km, w_menit = model.coef_[0]
intersep = model.intercept_[0]

print(f"bobot jarak: {w_km:.2f}")
print(f"bobot masak: {w_menit:.2f}")
print(f"intersep:    {intersep:.2f}")
print(f"akurasi uji: {model.score(X_uji, y_uji):.2f}")
# --8<-- [end:pesanan]

ambang = 0.5
# --8<-- [start:geser]
p_uji = model.predict_proba(X_uji)[:, 1]
diperingatkan = p_uji >= ambang
palsu = np.sum(diperingatkan & (y_uji == 0))
luput = np.sum(~diperingatkan & (y_uji == 1))
print(f"peringatan palsu: {palsu}, luput: {luput}")
print(f"biaya: {1 * palsu + 4 * luput} ribu rupiah")

# Batasnya: semua titik dengan z = logit(ambang).
km = np.array([0, 7.5])
z_batas = np.log(ambang / (1 - ambang))
menit = (z_batas - intersep - w_km * km) / w_menit

tepat, telat = X_uji[y_uji == 0], X_uji[y_uji == 1]
fig, ax = plt.subplots()
ax.plot(tepat[:, 0], tepat[:, 1], "o", ms=4, label="tepat waktu")
ax.plot(telat[:, 0], telat[:, 1], "^", ms=4, label="terlambat")
ax.plot(km, menit, color="black")
ax.fill_between(km, menit, 99, color="C1", alpha=0.15)
ax.set(xlim=(0, 7.5), xlabel="Jarak (km)")
ax.set(ylim=(4, 31), ylabel="Waktu masak (menit)")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:regularisasi]
X_tumor, y_tumor = load_breast_cancer(return_X_y=True)
daftar_C = [0.001, 0.01, 0.1, 1, 10, 100]
# Satu baris per pembagian, satu kolom per C.
L_latih = np.zeros((20, len(daftar_C)))
L_validasi = np.zeros((20, len(daftar_C)))

for seed in range(20):
    X_lat, X_val, y_lat, y_val = train_test_split(
        X_tumor, y_tumor, stratify=y_tumor, random_state=seed
    )
    skala = StandardScaler().fit(X_lat)
    X_lat, X_val = skala.transform(X_lat), skala.transform(X_val)
    for j, C in enumerate(daftar_C):
        calon = LogisticRegression(C=C, solver="newton-cholesky")
        calon.fit(X_lat, y_lat)
        p_lat = calon.predict_proba(X_lat)[:, 1]
        p_val = calon.predict_proba(X_val)[:, 1]
        L_latih[seed, j] = kerugian(y_lat, p_lat)
        L_validasi[seed, j] = kerugian(y_val, p_val)
# --8<-- [end:regularisasi]

# --8<-- [start:cincin]
lurus = LogisticRegression()
lengkung = make_pipeline(
    PolynomialFeatures(degree=2, include_bias=False),
    StandardScaler(),
    LogisticRegression(),
)
skor_lurus = np.zeros(20)
skor_lengkung = np.zeros(20)

for seed in range(20):
    X_cincin, y_cincin = make_circles(
        300, noise=0.15, factor=0.4, random_state=seed
    )
    X_lat, X_val, y_lat, y_val = train_test_split(
        X_cincin, y_cincin, stratify=y_cincin, random_state=seed
    )
    lurus.fit(X_lat, y_lat)
    lengkung.fit(X_lat, y_lat)
    skor_lurus[seed] = lurus.score(X_val, y_val)
    skor_lengkung[seed] = lengkung.score(X_val, y_val)

print(f"fitur asli:    {skor_lurus.mean():.2f}")
print(f"fitur kuadrat: {skor_lengkung.mean():.2f}")
# --8<-- [end:cincin]
