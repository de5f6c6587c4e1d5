"""Bagging dan random forest: bootstrap, korelasi, OOB, permutasi."""

# --8<-- [start:impor]
import numpy as np
from sklearn.datasets import make_moons
from sklearn.ensemble import RandomForestClassifier
from sklearn.inspection import permutation_importance
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

# --8<-- [end:impor]

# --8<-- [start:bootstrap]
rng = np.random.default_rng(42)
n = 1000
tertinggal = np.zeros(200)
for i in range(200):
    terundi = rng.integers(n, size=n)
    tertinggal[i] = 1 - len(np.unique(terundi)) / n

print(f"rumus   : {(1 - 1 / n) ** n:.3f}")
print(f"simulasi: {tertinggal.mean():.3f} ± {tertinggal.std():.3f}")
# --8<-- [end:bootstrap]


# --8<-- [start:tanam]
def tanam(
    X: np.ndarray, y: np.ndarray, M: int, q: int, seed: int
) -> tuple[list, list]:
    n = len(y)
    hutan, kantong = [], []
    induk = np.random.RandomState(seed)
    for benih in induk.randint(2**31 - 1, size=M):
        # --8<-- [start:undi]
        baris = np.random.RandomState(benih).randint(n, size=n)
        # --8<-- [end:undi]
        pohon = DecisionTreeClassifier(
            max_features=q, random_state=benih
        )
        hutan.append(pohon.fit(X[baris], y[baris]))
        kantong.append(baris)
    return hutan, kantong


def suara(hutan: list, X: np.ndarray) -> np.ndarray:
    """Satu baris per pohon, satu kolom per sampel."""
    return np.array([pohon.predict(X) for pohon in hutan])


def akurasi(hutan: list, X: np.ndarray, y: np.ndarray) -> float:
    mayoritas = suara(hutan, X).mean(axis=0) > 0.5
    return np.mean(mayoritas == y)


# --8<-- [end:tanam]

# --8<-- [start:bulan]
X, y = make_moons(1200, noise=0.3, random_state=42)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, train_size=200, random_state=42
)
hutan, kantong = tanam(X_latih, y_latih, M=101, q=2, seed=42)
p_kita = suara(hutan, X_uji).mean(axis=0)

model = RandomForestClassifier(
    101, max_features=2, oob_score=True, random_state=42
).fit(X_latih, y_latih)
sama = np.allclose(p_kita, model.predict_proba(X_uji)[:, 1])
print("sama dengan scikit-learn:", sama)

tunggal = DecisionTreeClassifier(random_state=42)
akurasi_pohon = tunggal.fit(X_latih, y_latih).score(X_uji, y_uji)
akurasi_hutan = akurasi(hutan, X_uji, y_uji)
print(f"satu pohon: {akurasi_pohon:.3f}")
print(f"101 pohon : {akurasi_hutan:.3f}")
# --8<-- [end:bulan]


# --8<-- [start:populasi]
def buat_data(
    n: int, berguna: int, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(seed)
    y = rng.integers(2, size=n)
    X = rng.normal(size=(n, 16))
    X[y == 1, :berguna] += 4 / np.sqrt(berguna)
    return X, y


# --8<-- [end:populasi]


# --8<-- [start:eksperimen]
def ukur(berguna: int, q: int, M: int = 15) -> dict:
    X_uji, y_uji = buat_data(2000, berguna, seed=99)
    # --8<-- [start:ulang]
    T = np.zeros((16, M, 2000))
    for s in range(16):
        X, y = buat_data(100, berguna, seed=s)
        hutan, _ = tanam(X, y, M, q, seed=s)
        T[s] = suara(hutan, X_uji)
    porsi = T.mean(axis=1)  # rata-rata antarpohon
    # --8<-- [end:ulang]
    # --8<-- [start:ukur]
    v = T.var(axis=0, ddof=1).mean()
    v_hutan = porsi.var(axis=0, ddof=1).mean()
    rho = (M * v_hutan / v - 1) / (M - 1)
    # --8<-- [end:ukur]
    pohon = np.mean(y_uji == T)
    skor = np.mean((porsi > 0.5) == y_uji, axis=1)
    print(f"{q:2}  {v:.3f}  {rho:.3f}  {pohon:.3f}  {skor.mean():.3f}")
    return {"v": v, "rho": rho, "pohon": pohon, "hutan": skor}


print(" q      v    rho  pohon  hutan")
tersebar = {q: ukur(16, q) for q in (1, 4, 16)}
# --8<-- [end:eksperimen]


# --8<-- [start:selisih]
def laporkan(nama: str, selisih: np.ndarray) -> None:
    """Rata-rata ± galat baku, dan berapa yang positif."""
    n = len(selisih)
    galat_baku = selisih.std(ddof=1) / np.sqrt(n)
    print(
        f"{nama}: {selisih.mean():+.3f} ± {galat_baku:.3f},"
        f" positif {np.sum(selisih > 0)}/{n}"
    )


for q in (1, 4):
    selisih = tersebar[q]["hutan"] - tersebar[16]["hutan"]
    laporkan(f"q = {q}", selisih)
# --8<-- [end:selisih]

# --8<-- [start:terpusat]
print(" q      v    rho  pohon  hutan")
terpusat = {q: ukur(2, q) for q in (1, 4, 16)}
print()
for q in (1, 4):
    selisih = terpusat[q]["hutan"] - terpusat[16]["hutan"]
    laporkan(f"q = {q}", selisih)
# --8<-- [end:terpusat]


# --8<-- [start:oob]
def skor_oob(
    hutan: list, kantong: list, X: np.ndarray, y: np.ndarray
) -> float:
    jumlah = np.zeros(len(y))  # suara untuk kelas 1
    penilai = np.zeros(len(y))  # pohon yang berhak bersuara
    for pohon, baris in zip(hutan, kantong):
        luar = np.ones(len(y), dtype=bool)
        luar[baris] = False
        jumlah[luar] += pohon.predict(X[luar])
        penilai[luar] += 1
    ada = penilai > 0  # lewati sampel tanpa penilai
    mayoritas = jumlah[ada] / penilai[ada] > 0.5
    return np.mean(mayoritas == y[ada])


oob = skor_oob(hutan, kantong, X_latih, y_latih)
print(f"latih: {model.score(X_latih, y_latih):.3f}")
print(f"OOB  : {oob:.3f}")
print(f"uji  : {akurasi_hutan:.3f}")
# --8<-- [end:oob]

# --8<-- [start:oob-ulang]
untung, meleset = np.zeros(10), np.zeros(10)
for s in range(10):
    A, a = make_moons(200, noise=0.3, random_state=s)
    B, b = make_moons(1000, noise=0.3, random_state=100 + s)
    kebun, isi = tanam(A, a, M=31, q=2, seed=s)
    satu = DecisionTreeClassifier(random_state=s).fit(A, a)
    uji = akurasi(kebun, B, b)
    untung[s] = uji - satu.score(B, b)
    meleset[s] = skor_oob(kebun, isi, A, a) - uji

laporkan("hutan - pohon", untung)
laporkan("OOB - uji    ", meleset)
# --8<-- [end:oob-ulang]


# --8<-- [start:pinjaman]
def data_pinjaman(seed: int) -> list[np.ndarray]:
    rng = np.random.default_rng(seed)
    cicilan = rng.uniform(0, 1, size=1000)
    menunggak = rng.integers(2, size=1000)
    nomor = rng.permutation(1000)
    peluang = 0.05 + 0.5 * cicilan + 0.4 * menunggak
    macet = (rng.random(1000) < peluang).astype(int)
    X = np.column_stack([cicilan, menunggak, nomor])
    return [X[:400], X[400:], macet[:400], macet[400:]]


fitur = ["cicilan", "menunggak", "nomor"]
Xp_latih, Xp_validasi, yp_latih, yp_validasi = data_pinjaman(42)
koperasi = RandomForestClassifier(50, random_state=42)
koperasi.fit(Xp_latih, yp_latih)
for j, nama in enumerate(fitur):
    print(f"{nama:9}  {koperasi.feature_importances_[j]:.3f}")
# --8<-- [end:pinjaman]

# --8<-- [start:permutasi]
hasil = permutation_importance(
    koperasi, Xp_validasi, yp_validasi, n_repeats=10, random_state=42
)
turun, sebar = hasil.importances_mean, hasil.importances_std
for j, nama in enumerate(fitur):
    print(f"{nama:9}  {turun[j]:6.3f} ± {sebar[j]:.3f}")
# --8<-- [end:permutasi]
