"""Gradient boosting: menaksir waktu antar, pohon demi pohon."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt
import numpy as np
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import (
    AdaBoostClassifier,
    GradientBoostingRegressor,
    HistGradientBoostingClassifier,
)
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

jarak = np.array([1, 3, 5, 7])  # km
waktu = np.array([10, 14, 30, 42])  # menit
# --8<-- [end:impor]


# --8<-- [start:tunggul]
def latih_tunggul(x: np.ndarray, y: np.ndarray) -> list[float]:
    """Kembalikan titik potong, isi daun kiri, isi daun kanan."""
    nilai = np.unique(x)  # terurut, tanpa ulangan
    terkecil, terbaik = np.inf, []
    for i in range(len(nilai) - 1):
        potong = (nilai[i] + nilai[i + 1]) / 2
        kiri = y[x <= potong].mean()
        kanan = y[x > potong].mean()
        tebakan = np.where(x <= potong, kiri, kanan)
        mse = np.mean((y - tebakan) ** 2)
        if mse < terkecil:
            terkecil, terbaik = mse, [potong, kiri, kanan]
    return terbaik


potong, kiri, kanan = latih_tunggul(jarak, waktu)
print(f"jarak <= {potong:.0f}: {kiri:.0f} menit")
print(f"jarak >  {potong:.0f}: {kanan:.0f} menit")
# --8<-- [end:tunggul]


# --8<-- [start:boosting]
def boosting(
    x: np.ndarray,
    y: np.ndarray,
    x_baru: np.ndarray,
    n_pohon: int,
    laju: float,
) -> np.ndarray:
    """Latih pada (x, y), lalu prediksi x_baru."""
    # --8<-- [start:awal]
    tebakan = np.full(len(x), y.mean())
    prediksi = np.full(len(x_baru), y.mean())
    # --8<-- [end:awal]
    for _ in range(n_pohon):
        # --8<-- [start:residu]
        residu = y - tebakan
        potong, kiri, kanan = latih_tunggul(x, residu)
        # --8<-- [end:residu]
        # --8<-- [start:koreksi]
        tebakan += laju * np.where(x <= potong, kiri, kanan)
        # --8<-- [end:koreksi]
        # --8<-- [start:baru]
        prediksi += laju * np.where(x_baru <= potong, kiri, kanan)
        # --8<-- [end:baru]
    return prediksi


for m in (0, 1, 2):
    print(m, "pohon:", boosting(jarak, waktu, jarak, m, laju=0.5))
# --8<-- [end:boosting]


# --8<-- [start:data]
def pola(jam: np.ndarray) -> np.ndarray:
    """Waktu antar tanpa derau, dalam menit."""
    siang = 12 * np.exp(-((jam - 12) ** 2) / 2)
    malam = 18 * np.exp(-((jam - 18) ** 2) / 3)
    return 20 + siang + malam


def buat_data(n: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(seed)
    jam = rng.uniform(8, 22, n)
    return jam.reshape(-1, 1), pola(jam) + rng.normal(0, 4, n)


X_latih, y_latih = buat_data(100, seed=42)
X_validasi, y_validasi = buat_data(1000, seed=43)
# --8<-- [end:data]

# --8<-- [start:cocok]
acuan = GradientBoostingRegressor(
    n_estimators=30, learning_rate=0.5, max_depth=1, random_state=42
).fit(X_latih, y_latih)

buatan_kita = boosting(
    X_latih[:, 0], y_latih, X_validasi[:, 0], n_pohon=30, laju=0.5
)
sama = np.allclose(buatan_kita, acuan.predict(X_validasi))
print("Sama dengan scikit-learn:", sama)
# --8<-- [end:cocok]


# --8<-- [start:kurva]
def kurva_mse(
    model: GradientBoostingRegressor, X: np.ndarray, y: np.ndarray
) -> np.ndarray:
    """MSE setelah 1 pohon, 2 pohon, dan seterusnya."""
    kurva = []
    for prediksi in model.staged_predict(X):
        kurva.append(np.mean((y - prediksi) ** 2))
    return np.array(kurva)


model = GradientBoostingRegressor(n_estimators=300, random_state=42)
model.fit(X_latih, y_latih)
mse_latih = kurva_mse(model, X_latih, y_latih)
mse_validasi = kurva_mse(model, X_validasi, y_validasi)

rapat = np.linspace(8, 22, 400).reshape(-1, 1)
tahap = list(model.staged_predict(rapat))
# --8<-- [end:kurva]

n_pohon = 30
# --8<-- [start:geser]
print(f"MSE latih   : {mse_latih[n_pohon - 1]:.1f}")
print(f"MSE validasi: {mse_validasi[n_pohon - 1]:.1f}")

fig, ax = plt.subplots()
ax.scatter(X_latih, y_latih, s=12, color="C0", alpha=0.6)
ax.plot(rapat, pola(rapat), "--", color="gray", label="pola asli")
ax.plot(rapat, tahap[n_pohon - 1], color="C1", label="boosting")
ax.set(xlabel="Jam pesan", ylabel="Waktu antar (menit)", ylim=(8, 50))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:laju]
jatah_pohon = {1.0: 10, 0.3: 25, 0.1: 70, 0.03: 200}
terendah, letak = {}, {}
for laju, jatah in jatah_pohon.items():
    terendah[laju], letak[laju] = np.zeros(12), np.zeros(12)
    for s in range(12):
        A, a = buat_data(100, seed=s)
        B, b = buat_data(1000, seed=100 + s)
        coba = GradientBoostingRegressor(
            n_estimators=jatah, learning_rate=laju, random_state=s
        )
        kurva = kurva_mse(coba.fit(A, a), B, b)
        terendah[laju][s] = kurva.min()
        letak[laju][s] = kurva.argmin() + 1

print("laju pohon   MSE  selisih       menang")
for laju, mse in terendah.items():
    selisih = mse - terendah[0.3]
    galat_baku = selisih.std(ddof=1) / np.sqrt(12)
    print(
        f"{laju:4} {letak[laju].mean():5.0f} {mse.mean():5.1f}"
        f"  {selisih.mean():+.2f} ± {galat_baku:.2f}"
        f" {np.sum(selisih < 0):7}"
    )
# --8<-- [end:laju]

# --8<-- [start:henti]
print("pohon  MSE dini  MSE 300 pohon")
berhenti, hemat = np.zeros(6), np.zeros(6)
for s in range(6):
    A, a = buat_data(100, seed=200 + s)
    X_uji, y_uji = buat_data(1000, seed=300 + s)
    dini = GradientBoostingRegressor(
        n_estimators=300,  # batas atas
        validation_fraction=0.2,
        n_iter_no_change=10,
        random_state=s,
    ).fit(A, a)
    penuh = GradientBoostingRegressor(n_estimators=300, random_state=s)
    penuh.fit(A, a)

    mse_dini = mean_squared_error(y_uji, dini.predict(X_uji))
    mse_penuh = mean_squared_error(y_uji, penuh.predict(X_uji))
    berhenti[s], hemat[s] = dini.n_estimators_, mse_penuh - mse_dini
    print(f"{berhenti[s]:5.0f} {mse_dini:9.1f} {mse_penuh:14.1f}")
# --8<-- [end:henti]

# --8<-- [start:adaboost]
kelas = np.where(y_latih > 28, 1, -1)  # 1 = lama
bobot = np.full(len(kelas), 1 / len(kelas))
skor = np.zeros(len(X_validasi))
for _ in range(20):
    tunggul = DecisionTreeClassifier(max_depth=1, random_state=42)
    tunggul.fit(X_latih, kelas, sample_weight=bobot)
    salah = tunggul.predict(X_latih) != kelas
    eps = bobot[salah].sum()
    pengali = (1 - eps) / eps
    skor += np.log(pengali) * tunggul.predict(X_validasi)
    bobot[salah] *= pengali
    bobot /= bobot.sum()

ada = AdaBoostClassifier(n_estimators=20, random_state=42)
ada.fit(X_latih, kelas)
sama = np.array_equal(np.sign(skor), ada.predict(X_validasi))
print("Sama dengan scikit-learn:", sama)
# --8<-- [end:adaboost]

# --8<-- [start:besar]
rng = np.random.default_rng(42)
n = 16_000
jam = rng.uniform(8, 22, n)
km = rng.gamma(3, 1, n)  # kebanyakan dekat, sedikit yang jauh
hujan = rng.random(n) < 0.3
menit = pola(jam) + km * np.where(hujan, 4, 2) + rng.normal(0, 4, n)

X = np.column_stack([jam, km, hujan])
y = (menit > 40).astype(int)  # 1 = terlambat
X[rng.random(n) < 0.1, 1] = np.nan  # jarak tidak tercatat
Xb_latih, Xb_uji, yb_latih, yb_uji = train_test_split(
    X, y, test_size=0.25, stratify=y, random_state=42
)
# --8<-- [end:besar]

# --8<-- [start:histogram]
baseline = DummyClassifier().fit(Xb_latih, yb_latih)
print(f"baseline: {baseline.score(Xb_uji, yb_uji):.3f}")

akurasi = {}
for n_bin in (4, 32, 255):
    hist = HistGradientBoostingClassifier(
        max_bins=n_bin, early_stopping=True, random_state=42
    ).fit(Xb_latih, yb_latih)
    akurasi[n_bin] = hist.score(Xb_uji, yb_uji)
    print(f"{n_bin:4} bin: {akurasi[n_bin]:.3f} ({hist.n_iter_} pohon)")
# --8<-- [end:histogram]
