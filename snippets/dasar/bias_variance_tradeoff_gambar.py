"""Gambar-gambar Bab Bias-Variance Tradeoff."""

import matplotlib.pyplot as plt
import numpy as np
from bias_variance_tradeoff import (
    SIGMA,
    f,
    hasil,
    hasil_ridge,
    ramalkan,
    uraikan,
)

# --8<-- [start:histogram]
r1, r12 = ramalkan(1)[15], ramalkan(12)[15]
fig, axs = plt.subplots(
    2, 1, figsize=(4.8, 4.2), sharex=True, sharey=True
)
for ax, r, k in zip(axs, (r1, r12), (1, 12)):
    ax.hist(
        r,
        bins=np.arange(26, 35.1, 0.25),
        color="C0",
        histtype="stepfilled",
        alpha=0.7,
    )
    ax.axvline(f[15], color="black", ls="--", label="suhu sejati")
    ax.set(title=f"Derajat {k}", ylabel="Jumlah petani")
fig.legend(
    *axs[0].get_legend_handles_labels(), loc="outside upper center"
)
axs[1].set_xlabel("Ramalan (°C)")
plt.show()
# --8<-- [end:histogram]

# --8<-- [start:suku]
B2, V, MSE = np.array(list(hasil.values())).T
# --8<-- [end:suku]

# --8<-- [start:tumpukan]
fig, ax = plt.subplots()
dd = np.arange(1, 13)
ax.bar(dd, SIGMA**2, color="gray", alpha=0.4, label="derau")
ax.bar(dd, V, bottom=SIGMA**2, color="C0", label="varians")
ax.bar(
    dd,
    B2,
    bottom=SIGMA**2 + V,
    color="C1",
    hatch="//",
    edgecolor="white",
    lw=0,
    label="bias²",
)
ax.plot(dd, MSE, "o", color="black", ms=4, label="MSE uji")
ax.set(xlabel="Derajat", ylabel="Galat kuadrat", xticks=dd)
fig.legend(
    loc="outside upper center",
    ncols=4,
    columnspacing=1,
    handletextpad=0.4,
)
plt.show()
# --8<-- [end:tumpukan]

# --8<-- [start:ridge]
aa = np.logspace(-4, 0, 13)
RB, RV, RM = np.array([uraikan(ramalkan(12, a)) for a in aa]).T
fig, ax = plt.subplots()
ax.plot(aa, RB, "C1--", label="bias²")
ax.plot(aa, RV, "C0-.", label="varians")
ax.plot(aa, RB + RV, "o-", color="black", ms=3, label="jumlah")
ax.set(
    xlabel="Kekuatan regularisasi α",
    ylabel="Galat kuadrat",
    xscale="log",
)
ax.set_xticks(aa[::3], ["0.0001", "0.001", "0.01", "0.1", "1"])
ax.set_yticks([0, 0.5, 1, 1.5], ["0", "0.5", "1", "1.5"])
fig.legend(loc="outside upper center", ncols=3)
plt.show()
hr = hasil_ridge[0.01]
# --8<-- [end:ridge]
