"""Gambar untuk Bab Lasso dan Rekayasa Fitur."""

import matplotlib.pyplot as plt
import numpy as np
from lasso_rekayasa_fitur import X, Z, beda, sering, y
from sklearn.linear_model import Lasso

# --8<-- [start:susut]
asal = np.linspace(-5, 5, 11)
terpotong = np.sign(asal) * np.maximum(np.abs(asal) - 2, 0)
fig, ax = plt.subplots()
ax.plot(asal, asal, ":", color="gray", label="tanpa penalti")
ax.plot(asal, asal / 2, "C1--", label="ridge")
ax.plot(asal, terpotong, "C0-", label="lasso")
ax.set(xlabel="Bobot tanpa penalti", ylabel="Bobot dengan penalti")
fig.legend(loc="outside upper center", ncols=3)
plt.show()
# --8<-- [end:susut]

alpha = 0.03
# --8<-- [start:geser]
batang = Lasso(alpha, tol=1e-8).fit(Z, y).coef_.round(6)
print(f"{(batang != 0).sum()} dari {len(batang)} fitur terpakai")
fig, ax = plt.subplots(figsize=(4.8, 4.8))
letak = np.arange(len(batang))
ax.barh(letak, batang, color="C0", label="bobot")
ax.plot(
    batang[batang == 0], letak[batang == 0], "C1x", label="tepat nol"
)
ax.set_yticks(letak, X.columns)
ax.set(xlim=(-0.1, 0.55), ylim=(17.7, -0.7))
ax.set_xlabel("Bobot fitur terstandardisasi")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:geser]

# --8<-- [start:adu]
fig, ax = plt.subplots(figsize=(4.8, 2.8))
for baris, (n_guna, gaya) in enumerate([(3, "C0o"), (40, "C1^")]):
    ax.plot(
        beda[n_guna].round(3), baris + np.linspace(-0.2, 0.2, 15), gaya
    )
ax.axvline(0, color="gray", linestyle="--")
ax.set_yticks([0, 1], ["3 fitur\nberguna", "40 fitur\nberguna"])
ax.set(xlabel="RMSE ridge − RMSE lasso", ylim=(1.5, -0.5))
plt.show()
# --8<-- [end:adu]

# --8<-- [start:sering]
urutan = sering.sort_values(kind="stable")
fig, ax = plt.subplots(figsize=(4.8, 4.6))
ax.bar_label(ax.barh(urutan.index, urutan, color="C0"), padding=3)
ax.set(xlabel="Terpilih, dari 30 undian", xlim=(0, 34))
ax.margins(y=0.01)
plt.show()
# --8<-- [end:sering]
