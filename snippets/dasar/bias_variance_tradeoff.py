"""Mengukur bias, varians, dan derau lewat simulasi."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

# --8<-- [end:impor]

# --8<-- [start:koin]
# kolom: catatan pertama, catatan kedua, catatan besok
daftar = []
for pertama in (29, 33):
    for kedua in (29, 33):
        for ketiga in (29, 33):
            daftar.append([pertama, kedua, ketiga])
kemungkinan = np.array(daftar)
besok = kemungkinan[:, 2]
ani = kemungkinan[:, :2].mean(axis=1)
budi = np.full(8, 29)
citra = (ani + budi) / 2

for nama, tebakan in [("Ani", ani), ("Budi", budi), ("Citra", citra)]:
    print(f"MSE {nama:5}: {np.mean((besok - tebakan) ** 2):.1f}")
# --8<-- [end:koin]

# --8<-- [start:data]
SIGMA = 1.5  # simpangan baku derau, dalam °C
N_ULANG = 2000


def suhu_sejati(x: np.ndarray) -> np.ndarray:
    return 27 + 4 * np.cos(np.pi * (x - 0.25))


jam = np.arange(24) + 0.5
X = ((jam - 12) / 12).reshape(-1, 1)
f = suhu_sejati(X[:, 0])

# satu baris untuk tiap jam, satu kolom untuk tiap ulangan
rng = np.random.default_rng(42)
y_latih = f[:, None] + rng.normal(0, SIGMA, (24, N_ULANG))
y_uji = f[:, None] + rng.normal(0, SIGMA, (24, N_ULANG))
# --8<-- [end:data]


# --8<-- [start:simulasi]
# --8<-- [start:simulasi_latih]
def ramalkan(derajat: int, alpha: float = 0) -> np.ndarray:
    regresi = LinearRegression()
    if alpha > 0:
        regresi = Ridge(alpha=alpha)
    model = make_pipeline(
        PolynomialFeatures(derajat, include_bias=False), regresi
    )
    return np.asarray(model.fit(X, y_latih).predict(X))
    # --8<-- [end:simulasi_latih]


def uraikan(ramalan: np.ndarray) -> tuple[float, float, float]:
    # --8<-- [start:simulasi_bias]
    rata_rata = ramalan.mean(axis=1)
    bias2 = np.mean((rata_rata - f) ** 2)
    # --8<-- [end:simulasi_bias]
    # --8<-- [start:simulasi_varians]
    varians = np.mean((ramalan - rata_rata[:, None]) ** 2)
    # --8<-- [end:simulasi_varians]
    # --8<-- [start:simulasi_mse]
    mse_uji = np.mean((y_uji - ramalan) ** 2)
    # --8<-- [end:simulasi_mse]
    return float(bias2), float(varians), float(mse_uji)


# --8<-- [start:simulasi_tabel]
hasil = {}
for d in range(1, 13):
    hasil[d] = uraikan(ramalkan(d))

print("derajat  bias²  varians  jumlah   MSE")
for d in (1, 2, 3, 4, 8, 12):
    b2, v, mse = hasil[d]
    jumlah = b2 + v + SIGMA**2
    print(f"{d:7}{b2:7.2f}{v:9.2f}{jumlah:8.2f}{mse:6.2f}")
# --8<-- [end:simulasi_tabel]
# --8<-- [end:simulasi]

# --8<-- [start:numpy]
fitur = np.vander(X[:, 0], 5, increasing=True)  # derajat 4
bobot = np.linalg.lstsq(fitur, y_latih[:, 7])[0]
sama = np.allclose(fitur @ bobot, ramalkan(4)[:, 7])
print("sama dengan scikit-learn:", sama)
# --8<-- [end:numpy]

derajat = 12
# --8<-- [start:geser]
ramalan = ramalkan(derajat)
b2, v, _ = uraikan(ramalan)
print(f"bias² {b2:.2f}, varians {v:.2f}")

fig, ax = plt.subplots()
ax.plot(jam, ramalan[:, :20], "C0", lw=0.8, alpha=0.4)
ax.plot(jam, ramalan.mean(axis=1), "C1", lw=3, label="rata-rata")
ax.plot(jam, f, "--", c="black", label="pola sejati")
ax.set(xlabel="Jam", ylabel="Suhu (°C)", title=f"Derajat {derajat}")
ax.set(xlim=(0, 24), ylim=(19, 35), xticks=range(0, 25, 6))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:rumus]
print("derajat  simulasi  rumus")
for d in (1, 4, 12):
    rumus = SIGMA**2 * (d + 1) / len(X)
    print(f"{d:7}{hasil[d][1]:10.2f}{rumus:7.2f}")
# --8<-- [end:rumus]

# --8<-- [start:ridge]
hasil_ridge = {}
print(" alpha  bias²  varians   MSE")
for a in [0.0001, 0.001, 0.01, 0.1, 1, 10]:
    hasil_ridge[a] = uraikan(ramalkan(12, a))
    b2, v, mse = hasil_ridge[a]
    print(f"{a:6}{b2:7.2f}{v:9.2f}{mse:6.2f}")
# --8<-- [end:ridge]
