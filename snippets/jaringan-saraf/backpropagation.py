"""Backpropagation: dengan tangan, lalu pada angka tulisan tangan."""

# --8<-- [start:impor]
import numpy as np
from sklearn.datasets import load_digits
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier

# --8<-- [end:impor]
# --8<-- [start:tangan]
x = np.array([1.0, 2.0])  # labelnya 1
W = np.array([[1.0, 1.0], [0.5, -1.0]])
v, b = np.array([1.5, 1.0]), -3.0

# maju
a = x @ W
h = np.maximum(0, a)
p = 1 / (1 + np.exp(-(h @ v + b)))

# mundur
delta = p - 1
delta_a = delta * v * (a > 0)

# melangkah
W_baru = W - 0.1 * np.outer(x, delta_a)
v_baru = v - 0.1 * delta * h
b_baru = b - 0.1 * delta

z_baru = np.maximum(0, x @ W_baru) @ v_baru + b_baru
p_baru = 1 / (1 + np.exp(-z_baru))
print(f"peluang {p:.2f} menjadi {p_baru:.2f}")
# --8<-- [end:tangan]

# --8<-- [start:data]
piksel, angka = load_digits(return_X_y=True)
X_sisa, X_uji, y_sisa, y_uji = train_test_split(
    piksel / 16, angka, test_size=400, stratify=angka, random_state=42
)
X_latih, X_val, y_latih, y_val = train_test_split(
    X_sisa, y_sisa, train_size=1024, stratify=y_sisa, random_state=42
)
print(len(y_latih), len(y_val), len(y_uji))
# --8<-- [end:data]

# --8<-- [start:maju]
Array = np.ndarray
Jaringan = list[Array]  # W1, b1, W2, b2


def awali(lebar: int, seed: int) -> Jaringan:
    rng = np.random.default_rng(seed)
    W1 = rng.normal(0, np.sqrt(2 / 64), (64, lebar))
    W2 = rng.normal(0, np.sqrt(2 / lebar), (lebar, 10))
    return [W1, np.zeros(lebar), W2, np.zeros(10)]


def maju(net: Jaringan, X: Array) -> tuple[Array, Array]:
    W1, b1, W2, b2 = net
    H = np.maximum(0, X @ W1 + b1)
    Z = H @ W2 + b2
    # --8<-- [start:softmax]
    E = np.exp(Z - Z.max(axis=1, keepdims=True))
    P = E / E.sum(axis=1, keepdims=True)
    # --8<-- [end:softmax]
    return H, P


# --8<-- [end:maju]
# --8<-- [start:ukur]
def kerugian(net: Jaringan, X: Array, y: Array) -> float:
    _, P = maju(net, X)
    q = P[np.arange(len(y)), y]  # peluang kelas yang benar
    return float(-np.log(q).mean())


def akurasi(net: Jaringan, X: Array, y: Array) -> float:
    _, P = maju(net, X)
    return float(np.mean(P.argmax(axis=1) == y))


awal = awali(32, 42)
print(f"kerugian {kerugian(awal, X_latih, y_latih):.2f}")
print(f"akurasi  {akurasi(awal, X_latih, y_latih):.2f}")
# --8<-- [end:ukur]


# --8<-- [start:mundur]
def mundur(net: Jaringan, X: Array, y: Array) -> Jaringan:
    W2 = net[2]
    H, P = maju(net, X)
    Y = np.eye(10)[y]  # one-hot
    D2 = (P - Y) / len(y)
    # --8<-- [start:kirim]
    D1 = (D2 @ W2.T) * (H > 0)
    # --8<-- [end:kirim]
    return [X.T @ D1, D1.sum(axis=0), H.T @ D2, D2.sum(axis=0)]


def langkah(net: Jaringan, X: Array, y: Array, eta: float) -> Jaringan:
    gradien = mundur(net, X, y)
    return [net[k] - eta * gradien[k] for k in range(4)]


# --8<-- [end:mundur]
# --8<-- [start:periksa]
def gradien_numerik(net: Jaringan, X: Array, y: Array, k: int) -> Array:
    salinan = [bagian.copy() for bagian in net]
    g = np.zeros(net[k].shape)
    for i in np.ndindex(g.shape):  # setiap posisi
        salinan[k][i] = net[k][i] + 1e-6
        naik = kerugian(salinan, X, y)
        salinan[k][i] = net[k][i] - 1e-6
        turun = kerugian(salinan, X, y)
        salinan[k][i] = net[k][i]
        g[i] = (naik - turun) / 2e-6
    return g


kecil = awali(5, 42)
X8, y8 = X_latih[:8], y_latih[:8]
rumus = mundur(kecil, X8, y8)
for k, nama in enumerate(["W1", "b1", "W2", "b2"]):
    selisih = rumus[k] - gradien_numerik(kecil, X8, y8, k)
    print(nama, "cocok:", np.abs(selisih).max() < 1e-7)
# --8<-- [end:periksa]


# --8<-- [start:pustaka]
def ambil(m: MLPClassifier) -> Jaringan:
    W, b = m.coefs_, m.intercepts_
    return [W[0].copy(), b[0].copy(), W[1].copy(), b[1].copy()]


acuan = MLPClassifier(
    hidden_layer_sizes=(5,),
    solver="sgd",
    learning_rate_init=0.2,
    momentum=0,
    alpha=0,
    random_state=42,
)
acuan.partial_fit(X8, y8, classes=range(10))
kita = langkah(ambil(acuan), X8, y8, 0.2)
acuan.partial_fit(X8, y8)
pustaka = ambil(acuan)
sama = [np.allclose(kita[k], pustaka[k]) for k in range(4)]
print(sama)
# --8<-- [end:pustaka]


# --8<-- [start:latih]
def latih(
    net: Jaringan, X: Array, y: Array, batch: int, epoch: int, seed: int
) -> list[Jaringan]:
    """Jaringan awal, lalu keadaannya seusai tiap epoch."""
    rng = np.random.default_rng(seed)
    riwayat = [net]
    for _ in range(epoch):
        urutan = rng.permutation(len(y))
        for mulai in range(0, len(y), batch):
            i = urutan[mulai : mulai + batch]
            net = langkah(net, X[i], y[i], eta=0.2)
        riwayat.append(net)
    return riwayat


riwayat = latih(awal, X_latih, y_latih, batch=32, epoch=20, seed=42)
for e in (1, 5, 20):
    nilai = akurasi(riwayat[e], X_val, y_val)
    print(f"epoch {e:2}: akurasi validasi {nilai:.2f}")
# --8<-- [end:latih]

# --8<-- [start:uji]
terlatih = riwayat[-1]
print(f"akurasi uji {akurasi(terlatih, X_uji, y_uji):.2f}")
# --8<-- [end:uji]

# --8<-- [start:berhenti]
print("epoch terbaik, akurasi saat itu, akhir")
dini, akhir = np.zeros(5), np.zeros(5)
for s in range(5):
    rng = np.random.default_rng(s)
    pilih = rng.permutation(1024)[:512]
    Xr, yr = X_latih[pilih], y_latih[pilih]
    rusak = rng.random(512) < 0.3
    yr = np.where(rusak, rng.integers(10, size=512), yr)

    jejak = latih(awali(32, s), Xr[:256], yr[:256], 32, 120, s)
    pantau = [kerugian(n, Xr[256:], yr[256:]) for n in jejak]
    terbaik = int(np.argmin(pantau))
    dini[s] = akurasi(jejak[terbaik], X_val, y_val)
    akhir[s] = akurasi(jejak[-1], X_val, y_val)
    print(f"{terbaik:13} {dini[s]:17.2f} {akhir[s]:6.2f}")
# --8<-- [end:berhenti]


# --8<-- [start:tugas]
def aturan(X: Array) -> Array:
    syarat = (X[:, 1] > 0) & (X[:, 2] < -0.2)
    return (X[:, 0] > 0.3) | syarat


def jumlah(X: Array) -> Array:
    return X.sum(axis=1) > 0


# --8<-- [end:tugas]
# --8<-- [start:tanding]
skor = {}
print("tugas    MLP hutan MLP menang")
for tugas in (aturan, jumlah):
    sj, sh = np.zeros(10), np.zeros(10)
    for s in range(10):
        T = np.random.default_rng(s).uniform(-1, 1, (700, 20))
        t = tugas(T)
        mlp = MLPClassifier(
            (32,), learning_rate_init=0.02, tol=0.002, random_state=s
        )
        hutan = RandomForestClassifier(25, random_state=s)
        sj[s] = mlp.fit(T[:200], t[:200]).score(T[200:], t[200:])
        sh[s] = hutan.fit(T[:200], t[:200]).score(T[200:], t[200:])
    skor[tugas.__name__] = (sj, sh)
    print(f"{tugas.__name__} {sj.mean():.3f} {sh.mean():.3f}", end="")
    print(f"{(sj > sh).sum():3} dari 10")
# --8<-- [end:tanding]
