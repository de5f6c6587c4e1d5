"""Gambar-gambar Bab Evaluasi Model."""

# --8<-- [start:impor]
import matplotlib.pyplot as plt

# --8<-- [end:impor]
import numpy as np
from evaluasi_model import (
    X_latih,
    dua,
    fn,
    fp,
    galat_baku,
    hasil,
    metrik,
    n,
    pipa,
    satu,
    selisih,
    skor,
    tn,
    tp,
    y_latih,
    y_validasi,
)
from sklearn.model_selection import StratifiedKFold, cross_val_score

# --8<-- [start:konfusi]
fig, ax = plt.subplots(figsize=(4.8, 3.1))
for b, k, kode, isi, arti in [
    (0, 0, "TN", tn, "dibiarkan lewat"),
    (0, 1, "FP", fp, "alarm palsu"),
    (1, 0, "FN", fn, "penipu lolos"),
    (1, 1, "TP", tp, "penipu tertangkap"),
]:
    ax.fill_between(
        [k - 0.48, k + 0.48],
        b - 0.47,
        b + 0.47,
        color="C0" if b == k else "C1",
        alpha=0.25,
        linewidth=0,
    )
    ax.text(
        k,
        b - 0.1,
        f"{kode} = {isi}",
        ha="center",
        va="center",
        fontsize=15,
        fontweight="bold",
    )
    ax.text(k, b + 0.2, arti, ha="center", va="center")
ax.set_xticks([0, 1], ["wajar (0)", "penipuan (1)"])
ax.set_yticks(
    [0, 1], ["wajar (0)", "penipuan (1)"], rotation=90, va="center"
)
ax.set(
    xlim=(-0.5, 1.5),
    ylim=(1.5, -0.5),
    xlabel="Prediksi",
    ylabel="Label asli",
)
ax.grid(False)
plt.show()
# --8<-- [end:konfusi]


# --8<-- [start:cacah]
def cacah(a: float) -> tuple[int, int, int]:
    """TP, FP, dan FN pada ambang a."""
    bunyi, positif = skor > a, y_validasi == 1
    kena = int((bunyi & positif).sum())
    return kena, int(bunyi.sum()) - kena, int(positif.sum()) - kena


def pr(a: float) -> tuple[float, float]:
    kena, salah, luput = cacah(a)
    return kena / max(kena + salah, 1), kena / (kena + luput)


# --8<-- [end:cacah]

ambang = 0.0
# --8<-- [start:ambang]
kena, salah, luput = cacah(ambang)
tepi = np.linspace(-2.25, 2.25, 19)
poros = (tepi[:-1] + tepi[1:]) / 2
fig, panel = plt.subplots(2, 1, figsize=(4.8, 4.0), sharex=True)
for c, (ax, judul) in enumerate(
    zip(
        panel,
        [f"Wajar: {salah} alarm palsu", f"Penipuan: {luput} lolos"],
    )
):
    tinggi = np.histogram(skor[y_validasi == c], tepi)[0]
    keliru = (poros > ambang) != c
    ax.bar(
        poros[~keliru],
        tinggi[~keliru],
        0.25,
        color=f"C{c}",
        edgecolor="white",
        linewidth=0.3,
    )
    ax.bar(
        poros[keliru],
        tinggi[keliru],
        0.25,
        color="C3",
        edgecolor="white",
        linewidth=0.3,
        hatch="////",
    )
    ax.axvline(ambang, color="black", linestyle="--")
    ax.set(title=judul, ylabel="Transaksi", xlim=(-2.3, 2.3))
    ax.locator_params(axis="y", integer=True, nbins=4)
panel[1].set_xlabel("Skor kecurigaan")
plt.show()
print(f"presisi {pr(ambang)[0]:.2f}, recall {pr(ambang)[1]:.2f}")
# --8<-- [end:ambang]

# --8<-- [start:kurva]
deret = np.linspace(-1.5, 2, 36)
kurva = np.array([pr(a) for a in deret])
fig, ax = plt.subplots()
ax.plot(deret, kurva[:, 0], color="C0", label="presisi")
ax.plot(deret, kurva[:, 1], "--", color="C1", label="recall")
ax.set(xlabel="Ambang", ylabel="Nilai metrik", ylim=(0, 1.05))
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:kurva]

# --8<-- [start:lipatan]
fig, ax = plt.subplots(figsize=(4.8, 2.9))
for b in range(5):
    for k in range(5):
        ax.fill_between(
            [k - 0.46, k + 0.46],
            b - 0.4,
            b + 0.4,
            color="C1" if b == k else "C0",
            alpha=0.6 if b == k else 0.2,
            linewidth=0,
        )
        ax.text(
            k,
            b,
            "V" if b == k else "B",
            ha="center",
            va="center",
            fontweight="bold" if b == k else "normal",
        )
ax.fill_between(
    [4.85, 6.1], -0.4, 4.4, color="gray", alpha=0.25, linewidth=0
)
ax.text(5.475, 2, "data\nuji", ha="center", va="center")
ax.set_xticks(range(5), list("12345"))
ax.set_yticks(range(5), list("12345"))
ax.set(
    xlim=(-0.6, 6.2),
    ylim=(4.6, -0.6),
    xlabel="Lipatan data latih",
    ylabel="Putaran",
)
ax.grid(False)
plt.show()
# --8<-- [end:lipatan]

# --8<-- [start:kocok]
ulang = np.array(
    [
        cross_val_score(
            pipa,
            X_latih,
            y_latih,
            cv=StratifiedKFold(5, shuffle=True, random_state=s),
            scoring=metrik,
        )
        for s in range(10)
    ]
)
tunggal, gabungan = ulang[:, 0], ulang.mean(axis=1)
# --8<-- [end:kocok]

# --8<-- [start:stabil]
fig, ax = plt.subplots()
ax.plot(range(10), tunggal, "o", color="C0", label="satu data validasi")
ax.plot(
    range(10), gabungan, "^-", color="C1", label="rata-rata 5 lipatan"
)
ax.set(xlabel="Seed", ylabel="Akurasi seimbang", xticks=range(10))
fig.legend(
    loc="outside upper center",
    ncols=2,
    columnspacing=1,
    handletextpad=0.4,
)
plt.show()
# --8<-- [end:stabil]

# --8<-- [start:pasangan]
fig, (atas, bawah) = plt.subplots(2, 1, figsize=(4.8, 4.8), sharex=True)
atas.vlines(range(n), satu, dua, color="gray", linewidth=1)
atas.plot(dua, "o", ms=3, color="C0", label="dua fitur")
atas.plot(satu, "^", ms=3, color="C1", label="durasi saja")
atas.set(ylabel="Akurasi seimbang")
bawah.axhline(0, color="gray", linestyle="--")
bawah.axhspan(
    selisih.mean() - 2 * galat_baku,
    selisih.mean() + 2 * galat_baku,
    color="C2",
    alpha=0.25,
    linewidth=0,
)
bawah.plot(selisih, "s", ms=3, color="C2")
bawah.set(xlabel="Kumpulan data", ylabel="Selisih")
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:pasangan]

# --8<-- [start:bocor]
fig, ax = plt.subplots()
ax.plot(range(10), hasil[:, 0], "^", color="C1", label="bocor")
ax.plot(
    range(10), hasil[:, 1], "o", color="C0", label="jujur (Pipeline)"
)
ax.axhline(0.5, color="gray", linestyle="--")
ax.set(
    xlabel="Seed",
    ylabel="Akurasi validasi silang",
    ylim=(0.3, 1),
    xticks=range(10),
)
fig.legend(loc="outside upper center", ncols=2)
plt.show()
# --8<-- [end:bocor]
