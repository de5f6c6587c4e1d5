"""Decision tree: memilih belahan, lalu melihat pohon menghafal."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt
import numpy as np
from sklearn.datasets import load_breast_cancer, load_wine
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier, export_text

# --8<-- [end:impor]
# --8<-- [start:data]
fitur = ["tautan", "kata_promosi"]
ham = [(1, 2), (2, 5), (3, 1), (4, 4), (7, 1)]
spam = [(6, 5), (7, 8), (8, 3), (9, 6), (10, 4)]
X_latih = np.array(ham + spam)
y_latih = np.array([0] * 5 + [1] * 5)  # 0: ham, 1: spam

X_uji = np.array([(2, 3), (3, 5), (9, 1), (7, 6)])
y_uji = np.array([0, 0, 1, 1])
# --8<-- [end:data]


# --8<-- [start:tangga]
def buat_diagonal(
    n: int, derau: float, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Kelas 1 di atas diagonal; sebagian label dibalik."""
    X = rng.uniform(size=(n, 2))
    dibalik = rng.uniform(size=n) < derau
    y = (X[:, 1] > X[:, 0]).astype(int)
    return X, np.where(dibalik, 1 - y, y)


rng = np.random.default_rng(42)
X_diagonal, y_diagonal = buat_diagonal(300, 0.0, rng)
tangga = DecisionTreeClassifier(random_state=42)
tangga.fit(X_diagonal, y_diagonal)
garis = LogisticRegression(C=100).fit(X_diagonal, y_diagonal)
print(f"pohon memerlukan {tangga.get_n_leaves()} daun")
# --8<-- [end:tangga]


# --8<-- [start:kemurnian]
def proporsi(y: np.ndarray) -> np.ndarray:
    """Proporsi setiap kelas yang muncul di y."""
    _, jumlah = np.unique(y, return_counts=True)
    return jumlah / len(y)


def gini(y: np.ndarray) -> float:
    return float(1 - np.sum(proporsi(y) ** 2))


def entropy(y: np.ndarray) -> float:
    p = proporsi(y)
    return float(np.sum(p * np.log2(1 / p)))


# --8<-- [end:kemurnian]
# --8<-- [start:hitung]
kiri = X_latih[:, 0] <= 5
y_kiri, y_kanan = y_latih[kiri], y_latih[~kiri]
porsi = len(y_kiri) / len(y_latih)

print("belahan tautan <= 5.00")
for nama, ukur in [("gini", gini), ("entropy", entropy)]:
    sisa = porsi * ukur(y_kiri) + (1 - porsi) * ukur(y_kanan)
    print(f"\n{nama}")
    print(f"  akar  (5 ham, 5 spam) {ukur(y_latih):.3f}")
    print(f"  kiri  (4 ham, 0 spam) {ukur(y_kiri):.3f}")
    print(f"  kanan (1 ham, 5 spam) {ukur(y_kanan):.3f}")
    print(f"  rata-rata tertimbang  {sisa:.3f}")
    print(f"  penurunan             {ukur(y_latih) - sisa:.3f}")
# --8<-- [end:hitung]

# --8<-- [start:kriteria]
nyata = {"kanker": load_breast_cancer(), "anggur": load_wine()}
unggul = {}  # akurasi entropy dikurangi akurasi Gini
for nama, data in nyata.items():
    selisih = np.zeros(20)
    for seed in range(20):
        X_lat, X_val, y_lat, y_val = train_test_split(
            data.data, data.target, random_state=seed
        )
        skor = {}
        for k in ("gini", "entropy"):
            model = DecisionTreeClassifier(
                criterion=k, random_state=seed
            )
            skor[k] = model.fit(X_lat, y_lat).score(X_val, y_val)
        selisih[seed] = skor["entropy"] - skor["gini"]
    unggul[nama] = selisih
    print(f"{nama}: rata-rata selisih {selisih.mean():+.3f}")
    print(f"  entropy menang {np.sum(selisih > 0)} kali")
    print(f"  Gini menang    {np.sum(selisih < 0)} kali")
# --8<-- [end:kriteria]


# --8<-- [start:cari]
def belahan_terbaik(
    X: np.ndarray, y: np.ndarray
) -> tuple[int, float, float]:
    """Nomor fitur, titik potong, dan penurunan Gini terbesar."""
    terbaik = (0, 0.0, -1.0)
    # --8<-- [start:cari-calon]
    for j in range(X.shape[1]):
        nilai = np.unique(X[:, j])
        for i in range(len(nilai) - 1):
            t = (nilai[i] + nilai[i + 1]) / 2
            # --8<-- [end:cari-calon]
            # --8<-- [start:cari-nilai]
            kiri = X[:, j] <= t
            porsi = kiri.mean()
            sisa = porsi * gini(y[kiri]) + (1 - porsi) * gini(y[~kiri])
            turun = gini(y) - sisa
            # --8<-- [end:cari-nilai]
            # --8<-- [start:cari-pilih]
            if turun > terbaik[2]:
                terbaik = (j, float(t), turun)
                # --8<-- [end:cari-pilih]
    return terbaik


# --8<-- [end:cari]
# --8<-- [start:tumbuh]
def tumbuhkan(X: np.ndarray, y: np.ndarray) -> list[tuple[int, float]]:
    """Semua belahan: simpul ini, cabang kiri, cabang kanan."""
    if gini(y) == 0 or len(np.unique(X, axis=0)) == 1:
        return []  # daun: murni, atau sampelnya kembar semua
    j, t, _ = belahan_terbaik(X, y)
    kiri = X[:, j] <= t
    cabang_kiri = tumbuhkan(X[kiri], y[kiri])
    cabang_kanan = tumbuhkan(X[~kiri], y[~kiri])
    return [(j, t)] + cabang_kiri + cabang_kanan


belahan = tumbuhkan(X_latih, y_latih)
for j, t in belahan:
    print(f"{fitur[j]} <= {t:.2f}")

model = DecisionTreeClassifier(random_state=42).fit(X_latih, y_latih)
acuan = []
for j, t in zip(model.tree_.feature, model.tree_.threshold):
    if j >= 0:  # pada daun, j negatif
        acuan.append((j, t))
assert belahan == acuan
# --8<-- [end:tumbuh]

# --8<-- [start:eksperimen]
# --8<-- [start:dua-pohon]
dangkal = DecisionTreeClassifier(max_depth=1, random_state=42)
dalam = DecisionTreeClassifier(max_depth=None, random_state=42)
# --8<-- [end:dua-pohon]
bagian = {"latih": (X_latih, y_latih), "uji": (X_uji, y_uji)}

for model in (dangkal, dalam):
    # --8<-- [start:latih]
    model.fit(X_latih, y_latih)
    # --8<-- [end:latih]
    print(f"max_depth={model.max_depth}")
    # --8<-- [start:nilai]
    for nama, (X, y) in bagian.items():
        print(f"  akurasi {nama:5} {model.score(X, y):.2f}")
        # --8<-- [end:nilai]
        # --8<-- [start:keliru]
        for tautan, promosi in X[model.predict(X) != y]:
            print(f"    keliru pada ({tautan},{promosi})")
            # --8<-- [end:keliru]

# --8<-- [start:aturan]
print("\naturan pohon tanpa batas:")
print(export_text(dalam, feature_names=fitur), end="")
# --8<-- [end:aturan]
# --8<-- [end:eksperimen]

# --8<-- [start:kepentingan]
for nama, nilai in zip(fitur, dalam.feature_importances_):
    print(f"{nama:12} {nilai:.3f}")
# --8<-- [end:kepentingan]

# --8<-- [start:berderau]
rng = np.random.default_rng(42)
X, y = buat_diagonal(200, 0.15, rng)
X_baru, y_baru = buat_diagonal(2000, 0.15, rng)

sumbu = np.linspace(0, 1, 120)
x1, x2 = np.meshgrid(sumbu, sumbu)
titik_peta = np.column_stack([x1.ravel(), x2.ravel()])
# --8<-- [end:berderau]

kedalaman = 3
# --8<-- [start:geser]
model = DecisionTreeClassifier(max_depth=kedalaman, random_state=42)
model.fit(X, y)
print(f"{model.get_n_leaves()} daun")
print(f"akurasi latih {model.score(X, y):.3f}", end=", ")
print(f"uji {model.score(X_baru, y_baru):.3f}")

peta = model.predict(titik_peta).reshape(x1.shape)
fig, ax = plt.subplots()
ax.contourf(x1, x2, peta, [-1, 0.5, 2], colors=["C0", "C1"], alpha=0.2)
for kelas, gaya in [(0, "C0o"), (1, "C1^")]:
    titik = X[y == kelas]
    ax.plot(
        titik[:, 0], titik[:, 1], gaya, ms=4, label=f"kelas {kelas}"
    )
ax.plot([0, 1], [0, 1], "--", color="gray", label="batas asli")
ax.set(xlabel="fitur 1", ylabel="fitur 2", xlim=(0, 1), ylim=(0, 1))
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:ulang]
setelan = {  # nama: (max_depth, min_samples_leaf)
    "max_depth=1": (1, 1),
    "max_depth=4": (4, 1),
    "min_samples_leaf=10": (None, 10),
    "tanpa batas": (None, 1),
}
latih, uji = {}, {}
print(f"{'':19} latih uji")
for nama, (batas, minimum) in setelan.items():
    latih[nama], uji[nama] = np.zeros(30), np.zeros(30)
    for seed in range(30):
        rng = np.random.default_rng(seed)
        X_a, y_a = buat_diagonal(200, 0.15, rng)
        X_b, y_b = buat_diagonal(2000, 0.15, rng)
        model = DecisionTreeClassifier(
            max_depth=batas, min_samples_leaf=minimum, random_state=seed
        ).fit(X_a, y_a)
        latih[nama][seed] = np.mean(model.predict(X_a) == y_a)
        uji[nama][seed] = np.mean(model.predict(X_b) == y_b)
    print(f"{nama:19} {latih[nama].mean():.3f} {uji[nama].mean():.3f}")
# --8<-- [end:ulang]

# --8<-- [start:mahasiswa]
atribut = ["asrama", "ipk", "bekerja"]
mahasiswa = np.array(
    [  # kolom terakhir: label
        ["A", "tinggi", "tidak", "tepat"],
        ["A", "sedang", "tidak", "tepat"],
        ["B", "tinggi", "ya", "tepat"],
        ["B", "sedang", "tidak", "tepat"],
        ["C", "tinggi", "tidak", "tepat"],
        ["C", "rendah", "ya", "telat"],
        ["D", "sedang", "ya", "telat"],
        ["D", "rendah", "tidak", "telat"],
        ["E", "sedang", "ya", "telat"],
        ["E", "rendah", "ya", "telat"],
    ]
)
# --8<-- [end:mahasiswa]


# --8<-- [start:gain]
def gain(kolom: np.ndarray, y: np.ndarray) -> float:
    sisa = 0.0
    for nilai in np.unique(kolom):
        cabang = kolom == nilai
        sisa += cabang.mean() * entropy(y[cabang])
    return entropy(y) - sisa


def cetak_gain(baris: np.ndarray) -> None:
    print("fitur    gain   split  ratio")
    for j, nama in enumerate(atribut):
        g = gain(baris[:, j], baris[:, -1])
        split = entropy(baris[:, j])
        if split > 0:  # nol jika nilainya seragam
            print(f"{nama:8} {g:.3f}  {split:.3f}  {g / split:.3f}")


cetak_gain(mahasiswa)
# --8<-- [end:gain]

# --8<-- [start:cabang]
sedang = mahasiswa[mahasiswa[:, 1] == "sedang"]
cetak_gain(sedang)
# --8<-- [end:cabang]
