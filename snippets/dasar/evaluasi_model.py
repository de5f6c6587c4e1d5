"""Menilai pendeteksi penipuan: metrik, ambang, validasi silang."""

# --8<-- [start:impor]
import numpy as np
from sklearn import metrics
from sklearn.dummy import DummyClassifier
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import (
    StratifiedKFold,
    cross_val_score,
    train_test_split,
)
from sklearn.neighbors import NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

# --8<-- [end:impor]

# --8<-- [start:hitung]
# 4 penipuan, lalu 16 transaksi wajar
asli = np.array([1, 1, 1, 1] + [0] * 16)
alarm = np.array([1, 1, 1, 0] + [1] * 3 + [0] * 13)

tp = ((asli == 1) & (alarm == 1)).sum()
fn = ((asli == 1) & (alarm == 0)).sum()
fp = ((asli == 0) & (alarm == 1)).sum()
tn = ((asli == 0) & (alarm == 0)).sum()

print(f"TN={tn} FP={fp} FN={fn} TP={tp}")
print(metrics.confusion_matrix(asli, alarm))
# --8<-- [end:hitung]

# --8<-- [start:rumus]
presisi = tp / (tp + fp)
recall = tp / (tp + fn)
f1 = 2 * presisi * recall / (presisi + recall)
seimbang = (recall + tn / (tn + fp)) / 2
# --8<-- [end:rumus]


# --8<-- [start:laporan]
def laporan(y: np.ndarray, tebakan: np.ndarray) -> dict[str, float]:
    nilai = {
        "akurasi": metrics.accuracy_score(y, tebakan),
        "presisi": metrics.precision_score(y, tebakan, zero_division=0),
        "recall": metrics.recall_score(y, tebakan),
        "F1": metrics.f1_score(y, tebakan),
        "seimbang": metrics.balanced_accuracy_score(y, tebakan),
    }
    for nama, angka in nilai.items():
        print(f"{nama:8} {angka:.3f}")
    return nilai


nilai_kecil = laporan(asli, alarm)
# --8<-- [end:laporan]


# --8<-- [start:data]
def buat_data(seed: int) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(seed)
    # Kolom: nominal (ribu rupiah), durasi (menit)
    wajar = rng.normal([400, 7], [100, 1.5], size=(2850, 2))
    tipu = rng.normal([500, 4], [100, 1.0], size=(150, 2))
    label = np.array([0] * 2850 + [1] * 150)
    return np.vstack([wajar, tipu]), label


X, y = buat_data(42)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, test_size=0.2, stratify=y, random_state=42
)
X_belajar, X_validasi, y_belajar, y_validasi = train_test_split(
    X_latih, y_latih, test_size=0.25, stratify=y_latih, random_state=42
)
print("belajar :", np.bincount(y_belajar))
print("validasi:", np.bincount(y_validasi))
# --8<-- [end:data]

# --8<-- [start:mentah]
baseline = DummyClassifier(strategy="most_frequent")
baseline.fit(X_belajar, y_belajar)
print("Baseline")
nilai_baseline = laporan(y_validasi, baseline.predict(X_validasi))

mentah = NearestCentroid().fit(X_belajar, y_belajar)
print("\nPusat terdekat")
nilai_mentah = laporan(y_validasi, mentah.predict(X_validasi))
# --8<-- [end:mentah]

# --8<-- [start:skala]
penskala = StandardScaler().fit(X_belajar)
Z_belajar = penskala.transform(X_belajar)
Z_validasi = penskala.transform(X_validasi)

model = NearestCentroid().fit(Z_belajar, y_belajar)
nilai_skala = laporan(y_validasi, model.predict(Z_validasi))
# --8<-- [end:skala]


# --8<-- [start:skor]
def skor_curiga(pusat: np.ndarray, Z: np.ndarray) -> np.ndarray:
    ke_wajar = np.linalg.norm(Z - pusat[0], axis=1)
    ke_tipu = np.linalg.norm(Z - pusat[1], axis=1)
    return ke_wajar - ke_tipu


skor = skor_curiga(model.centroids_, Z_validasi)
# --8<-- [end:skor]

# --8<-- [start:biaya]
calon = np.linspace(-1, 2, 13)  # berjarak 0.25
biaya = []
for batas in calon:
    lolos = ((y_validasi == 1) & (skor <= batas)).sum()
    palsu = ((y_validasi == 0) & (skor > batas)).sum()
    biaya.append(500 * lolos + 50 * palsu)

ambang_pilihan = calon[np.argmin(biaya)]
print(f"ambang termurah: {ambang_pilihan:.2f}")
print(f"biaya: {min(biaya)} ribu rupiah")
# --8<-- [end:biaya]

# --8<-- [start:silang]
# --8<-- [start:lipatan]
lipatan = StratifiedKFold(5, shuffle=True, random_state=42)
# --8<-- [end:lipatan]
per_lipatan = []
# --8<-- [start:giliran]
for belajar, validasi in lipatan.split(X_latih, y_latih):
    X_b, y_b = X_latih[belajar], y_latih[belajar]
    X_v, y_v = X_latih[validasi], y_latih[validasi]
    # --8<-- [end:giliran]

    # --8<-- [start:dari_awal]
    skala = StandardScaler().fit(X_b)
    m = NearestCentroid().fit(skala.transform(X_b), y_b)
    # --8<-- [end:dari_awal]

    # --8<-- [start:catat]
    tebakan = m.predict(skala.transform(X_v))
    per_lipatan.append(metrics.balanced_accuracy_score(y_v, tebakan))
    # --8<-- [end:catat]

print(np.round(per_lipatan, 3))
print(f"rata-rata     : {np.mean(per_lipatan):.3f}")
print(f"simpangan baku: {np.std(per_lipatan):.3f}")
# --8<-- [end:silang]

# --8<-- [start:pipa]
pipa = make_pipeline(StandardScaler(), NearestCentroid())

metrik = "balanced_accuracy"
cv_skala = cross_val_score(
    pipa, X_latih, y_latih, cv=lipatan, scoring=metrik
)
cv_mentah = cross_val_score(
    NearestCentroid(), X_latih, y_latih, cv=lipatan, scoring=metrik
)
print("skala ", cv_skala.round(3))
print("mentah", cv_mentah.round(3))
# --8<-- [end:pipa]

# --8<-- [start:pasangan]
durasi = X_latih[:, 1:]  # tanpa kolom nominal
cv_durasi = cross_val_score(
    pipa, durasi, y_latih, cv=lipatan, scoring=metrik
)
beda = cv_skala - cv_durasi
print(beda.round(3))
print(f"rata-rata selisih: {beda.mean():.3f}")
print(f"menang {(beda > 0).sum()}, kalah {(beda < 0).sum()}")
# --8<-- [end:pasangan]


# --8<-- [start:bebas]
def nilai_uji(seed: int, kolom: list[int]) -> float:
    X, y = buat_data(seed)
    X_l, X_u, y_l, y_u = train_test_split(
        X[:, kolom], y, test_size=0.5, stratify=y, random_state=seed
    )
    m = make_pipeline(StandardScaler(), NearestCentroid())
    tebakan = m.fit(X_l, y_l).predict(X_u)
    return float(metrics.balanced_accuracy_score(y_u, tebakan))


n = 60
dua = np.array([nilai_uji(s, [0, 1]) for s in range(n)])
satu = np.array([nilai_uji(s, [1]) for s in range(n)])
selisih = dua - satu
galat_baku = selisih.std(ddof=1) / np.sqrt(n)
print(f"rata-rata selisih: {selisih.mean():.4f}")
print(f"galat baku       : {galat_baku:.4f}")
print(f"menang {(selisih > 0).sum()} dari {n}")
# --8<-- [end:bebas]


# --8<-- [start:bocor]
def uji_bocor(seed: int, d: int) -> tuple[float, float]:
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(100, d))
    y = np.array([0, 1] * 50)

    # Keliru: fitur dipilih dari semua sampel
    X_pilihan = SelectKBest(k=20).fit(X, y).transform(X)
    bocor = cross_val_score(NearestCentroid(), X_pilihan, y, cv=5)

    # Benar: fitur dipilih ulang di tiap putaran
    pipa = make_pipeline(SelectKBest(k=20), NearestCentroid())
    jujur = cross_val_score(pipa, X, y, cv=5)
    return bocor.mean(), jujur.mean()


hasil = np.array([uji_bocor(seed, d=1000) for seed in range(10)])
print(f"bocor: {hasil[:, 0].mean():.2f}")
print(f"jujur: {hasil[:, 1].mean():.2f}")
# --8<-- [end:bocor]

# --8<-- [start:akhir]
pipa.fit(X_latih, y_latih)
Z_uji = pipa[0].transform(X_uji)
skor_uji = skor_curiga(pipa[1].centroids_, Z_uji)
alarm_uji = (skor_uji > ambang_pilihan).astype(int)

print(metrics.confusion_matrix(y_uji, alarm_uji))
nilai_akhir = laporan(y_uji, alarm_uji)
# --8<-- [end:akhir]
