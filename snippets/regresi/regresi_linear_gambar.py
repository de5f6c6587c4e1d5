"""Gambar untuk Bab Regresi Linear."""

import matplotlib.pyplot as plt
import numpy as np
from regresi_linear import X, kuadrat_terkecil, tebakan, y

# --8<-- [start:corong]
fig, ax = plt.subplots()
ax.plot(
    tebakan["biasa"],
    y - tebakan["biasa"],
    "C0.",
    alpha=0.4,
    rasterized=True,
)
ax.axhline(0, color="gray", linestyle="--")
ax.set(xlabel="Prediksi (kg)", ylabel="Residu (kg)")
ax.set_xticks(range(0, 20000, 5000))
plt.show()
# --8<-- [end:corong]

# --8<-- [start:lurus]
fig, (atas, bawah) = plt.subplots(2, 1, figsize=(4.8, 5.2))
atas.plot(X[:, 0], np.log(y), "C1.", alpha=0.4, rasterized=True)
atas.set(xlabel="Luas (ha)", ylabel="ln panen")
bawah.plot(*np.log([X[:, 0], y]), "C0.", alpha=0.4, rasterized=True)
bawah.set(xlabel="ln luas", ylabel="ln panen")
plt.show()
# --8<-- [end:lurus]

# --8<-- [start:pita]
ln_tebakan = np.log(tebakan["log-log"])
fig, ax = plt.subplots()
ax.plot(
    ln_tebakan,
    np.log(y) - ln_tebakan,
    "C0.",
    alpha=0.4,
    rasterized=True,
)
ax.axhline(0, color="gray", linestyle="--")
ax.set(xlabel="ln prediksi", ylabel="Residu pada skala log")
plt.show()
# --8<-- [end:pita]

korelasi = 0.0
# --8<-- [start:goyah]
undi = np.random.default_rng(42)
taksiran = np.zeros((100, 2))
for ulangan in range(100):
    u, v, derau = undi.normal(size=(3, 50))
    v = korelasi * u + (1 - korelasi**2) ** 0.5 * v
    dua = np.column_stack([u, v])
    taksiran[ulangan] = kuadrat_terkecil(dua, u + v + derau)[1:]
print(f"simpangan baku w1      {taksiran[:, 0].std():.2f}")
print(f"simpangan baku w1 + w2 {taksiran.sum(axis=1).std():.2f}")
fig, ax = plt.subplots(figsize=(4.8, 4))
ax.axhline(0, color="gray", linewidth=0.8)
ax.axvline(0, color="gray", linewidth=0.8)
ax.plot(*taksiran.round(2).T, "C0o", ms=4, alpha=0.5, label="taksiran")
ax.plot(1, 1, "C1X", ms=10, label="bobot sejati")
ax.set(xlabel="w1", ylabel="w2", xlim=(-2.5, 4.5), ylim=(-2.5, 4.5))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:goyah]
