"""Perceptron dan MLP: dari satu neuron ke lapisan tersembunyi."""

# --8<-- [start:data]
import numpy as np
from sklearn.linear_model import Perceptron
from sklearn.neural_network import MLPClassifier

sakelar = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
y_and = np.array([0, 0, 0, 1])  # mesin pres
y_xor = np.array([0, 1, 1, 0])  # lampu tangga
# --8<-- [end:data]


# --8<-- [start:perceptron]
def latih_perceptron(
    X: np.ndarray, y: np.ndarray, epoch: int
) -> tuple[np.ndarray, int, list[int]]:
    w, b = np.zeros(X.shape[1]), 0
    koreksi = [0] * epoch
    for e in range(epoch):
        for x, t in zip(X, 2 * y - 1, strict=True):
            # --8<-- [start:koreksi]
            if t * (x @ w + b) <= 0:
                w = w + t * x
                b = b + t
                # --8<-- [end:koreksi]
                koreksi[e] += 1
    return w, b, koreksi


w, b, koreksi = latih_perceptron(sakelar, y_and, 10)
print("koreksi:", koreksi)
print(f"w = {w}, b = {b}")
# --8<-- [end:perceptron]

# --8<-- [start:pustaka]
acuan = Perceptron(max_iter=10, tol=None, shuffle=False)
acuan.fit(sakelar, y_and)
print(f"w = {acuan.coef_[0]}, b = {acuan.intercept_[0]:.0f}")
# --8<-- [end:pustaka]

# --8<-- [start:gagal]
koreksi_xor = latih_perceptron(sakelar, y_xor, 10)[2]
print("koreksi:", koreksi_xor)
# --8<-- [end:gagal]


# --8<-- [start:rakit]
def relu(z: np.ndarray) -> np.ndarray:
    return np.maximum(0, z)


W1 = np.array([[1, 1], [1, 1]])
b1 = np.array([0, -1])
W2 = np.array([[2], [-4]])
b2 = np.array([-1])

# --8<-- [start:dua-lapis]
H = relu(sakelar @ W1 + b1)
Z = H @ W2 + b2
# --8<-- [end:dua-lapis]
print("skor    :", Z[:, 0])
print("prediksi:", (Z[:, 0] > 0).astype(int))
# --8<-- [end:rakit]


# --8<-- [start:awan]
def buat_xor(
    n: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    sudut = rng.choice([-1, 1], size=(n, 2))
    X = sudut + rng.normal(0, 0.4, size=(n, 2))
    y = sudut[:, 0] != sudut[:, 1]
    return X, y.astype(int)


rng = np.random.default_rng(42)
X_latih, y_latih = buat_xor(120, rng)
X_uji, y_uji = buat_xor(1000, rng)
# --8<-- [end:awan]


# --8<-- [start:mlp]
def buat_mlp(lebar: int, aktivasi: str, seed: int) -> MLPClassifier:
    return MLPClassifier(
        hidden_layer_sizes=(lebar,),
        activation=aktivasi,
        learning_rate_init=0.05,
        tol=0.002,
        max_iter=500,
        random_state=seed,
    )


mlp = buat_mlp(16, "relu", 42)
mlp.fit(X_latih, y_latih)
print(f"akurasi uji {mlp.score(X_uji, y_uji):.2f}")
# --8<-- [end:mlp]

# --8<-- [start:bongkar]
V1, V2 = mlp.coefs_
c1, c2 = mlp.intercepts_
skor = relu(X_uji @ V1 + c1) @ V2 + c2
peluang = 1 / (1 + np.exp(-skor[:, 0]))

dari_pustaka = mlp.predict_proba(X_uji)[:, 1]
print("bentuk bobot:", V1.shape, V2.shape)
print("sama:", np.allclose(peluang, dari_pustaka))
# --8<-- [end:bongkar]

# --8<-- [start:ulang]
rancangan = {
    "16 tanpa aktivasi": (16, "identity"),
    "2 ReLU": (2, "relu"),
    "4 ReLU": (4, "relu"),
    "16 ReLU": (16, "relu"),
}
hasil = {}
print(f"{'':17} rerata terendah tertinggi")
for nama, (lebar, aktivasi) in rancangan.items():
    s = np.zeros(20)
    for seed in range(20):
        acak = np.random.default_rng(seed)
        model = buat_mlp(lebar, aktivasi, seed)
        model.fit(*buat_xor(120, acak))
        s[seed] = model.score(*buat_xor(1000, acak))
    hasil[nama] = s
    print(f"{nama:17} {s.mean():6.2f}", end=" ")
    print(f"{s.min():8.2f} {s.max():9.2f}")
# --8<-- [end:ulang]
