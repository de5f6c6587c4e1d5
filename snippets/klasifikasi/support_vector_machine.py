"""Support vector machine: margin terlebar, C, kernel, dan gamma."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_breast_cancer, make_moons
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import (
    GridSearchCV,
    RepeatedStratifiedKFold,
    cross_val_score,
    train_test_split,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

# --8<-- [end:impor]

# --8<-- [start:data]
# Tiap baris: (getaran, kebisingan).
normal = [(3, 3), (1, 4), (2, 1), (4, 1)]
rusak = [(5, 5), (4, 7), (7, 4), (7, 6)]
X = np.array(normal + rusak, dtype=float)
y = np.array([-1] * 4 + [1] * 4)
# --8<-- [end:data]

# --8<-- [start:keras]
keras = SVC(kernel="linear", C=1000).fit(X, y)
w, b = keras.coef_[0], keras.intercept_[0]
print(f"w = ({w[0]:.2f}, {w[1]:.2f}), b = {b:.2f}")
print(f"margin = {2 / np.linalg.norm(w):.2f}")
print("vektor pendukung:")
print(keras.support_vectors_)
# --8<-- [end:keras]

# --8<-- [start:ganjil]
X9 = np.vstack([X, (5, 4)])
y9 = np.append(y, -1)
# --8<-- [end:ganjil]


# --8<-- [start:numpy]
def latih_svm(
    X: np.ndarray, y: np.ndarray, C: float
) -> tuple[np.ndarray, float]:
    pusat = X.mean(axis=0)
    X = X - pusat
    w, b = np.zeros(X.shape[1]), 0.0
    for langkah in range(1, 5001):
        laju = 1 / langkah
        # --8<-- [start:langgar]
        langgar = y * (X @ w + b) < 1
        # --8<-- [end:langgar]
        # --8<-- [start:perbarui]
        gradien_w = w - C * (y[langgar] @ X[langgar])
        gradien_b = -C * y[langgar].sum()
        w = w - laju * gradien_w
        b = b - laju * gradien_b
        # --8<-- [end:perbarui]
    return w, float(b - w @ pusat)


w_kita, b_kita = latih_svm(X9, y9, C=0.3)
lunak = SVC(kernel="linear", C=0.3).fit(X9, y9)
w_svc, b_svc = lunak.coef_[0], lunak.intercept_[0]
print(f"NumPy: w = {w_kita.round(2)}, b = {b_kita:.2f}")
print(f"SVC  : w = {w_svc.round(2)}, b = {b_svc:.2f}")
assert np.allclose(w_kita, w_svc, atol=0.01)
assert abs(b_kita - b_svc) < 0.01
# --8<-- [end:numpy]


# --8<-- [start:bulan]
def data_bulan(seed: int) -> list[np.ndarray]:
    X, y = make_moons(600, noise=0.3, random_state=seed)
    bagian = train_test_split(
        X, y, train_size=150, stratify=y, random_state=seed
    )
    return list(bagian)


X_latih, X_uji, y_latih, y_uji = data_bulan(42)
rbf = SVC(kernel="rbf", C=1, gamma=2).fit(X_latih, y_latih)
# --8<-- [end:bulan]


# --8<-- [start:skor]
def skor_rbf(model: SVC, x: np.ndarray) -> float:
    jarak2 = ((model.support_vectors_ - x) ** 2).sum(axis=1)
    mirip = np.exp(-model.gamma * jarak2)
    return float(model.dual_coef_[0] @ mirip + model.intercept_[0])


z_kita = np.array([skor_rbf(rbf, x) for x in X_uji])
z_svc = rbf.decision_function(X_uji)
print("vektor pendukung:", len(rbf.support_))
print("NumPy:", z_kita[:3].round(2))
print("SVC  :", z_svc[:3].round(2))
assert np.allclose(z_kita, z_svc)
# --8<-- [end:skor]

# --8<-- [start:eksperimen]
# --8<-- [start:wadah]
daftar_gamma = [0.01, 0.1, 1, 10, 100, 1000]
latih = np.zeros((20, len(daftar_gamma)))
uji = np.zeros_like(latih)
pendukung = np.zeros_like(latih)
# --8<-- [end:wadah]

# --8<-- [start:ulang]
for seed in range(20):
    X_a, X_b, y_a, y_b = data_bulan(seed)
    for j, g in enumerate(daftar_gamma):
        model = SVC(C=1, gamma=g).fit(X_a, y_a)
        # --8<-- [end:ulang]
        # --8<-- [start:catat]
        latih[seed, j] = model.score(X_a, y_a)
        uji[seed, j] = model.score(X_b, y_b)
        pendukung[seed, j] = len(model.support_)
        # --8<-- [end:catat]

# --8<-- [start:lapor]
print("gamma  latih  uji    pendukung")
for j, g in enumerate(daftar_gamma):
    print(f"{g:>5}  {latih[:, j].mean():.3f}", end="  ")
    print(f"{uji[:, j].mean():.3f}  {pendukung[:, j].mean():9.0f}")
# --8<-- [end:lapor]
# --8<-- [end:eksperimen]

# --8<-- [start:kurva]
fig, ax = plt.subplots()
ax.plot(daftar_gamma, latih.mean(axis=0), "o--", label="data latih")
rata, sb = uji.mean(axis=0), uji.std(axis=0)
ax.plot(daftar_gamma, rata, "^-", color="C1", label="data uji")
ax.fill_between(
    daftar_gamma, rata - sb, rata + sb, color="C1", alpha=0.25
)
ax.set(xscale="log", xlabel="gamma", ylabel="akurasi")
ax.legend(loc="lower left")
plt.show()
# --8<-- [end:kurva]

# --8<-- [start:cari]
X_tumor, y_tumor = load_breast_cancer(return_X_y=True)
Xt_latih, Xt_uji, yt_latih, yt_uji = train_test_split(
    X_tumor, y_tumor, stratify=y_tumor, random_state=42
)
kisi = {
    "svc__C": [0.1, 1, 10, 100, 1000],
    "svc__gamma": [0.0001, 0.001, 0.01, 0.1, 1],
}
pipa = make_pipeline(StandardScaler(), SVC())
cari = GridSearchCV(pipa, kisi, cv=5).fit(Xt_latih, yt_latih)
akurasi_tumor = cari.score(Xt_uji, yt_uji)
print(cari.best_params_)
print(f"validasi silang: {cari.best_score_:.3f}")
print(f"data uji       : {akurasi_tumor:.3f}")
# --8<-- [end:cari]

# --8<-- [start:banding]
peserta = {
    "SVM mentah": SVC(),
    "SVM berskala": make_pipeline(StandardScaler(), SVC()),
    "logistik": make_pipeline(StandardScaler(), LogisticRegression()),
}
lipatan = RepeatedStratifiedKFold(n_repeats=3, random_state=42)
skor = {}
for nama, calon in peserta.items():
    skor[nama] = cross_val_score(calon, X_tumor, y_tumor, cv=lipatan)
    print(f"{nama:12} {skor[nama].mean():.3f}")
# --8<-- [end:banding]
