"""Gambar untuk Bab Bagging dan Random Forest."""

# --8<-- [start:plt]
import matplotlib.pyplot as plt

# --8<-- [end:plt]
import numpy as np
from bagging_random_forest import (
    X_latih,
    X_uji,
    akurasi,
    data_pinjaman,
    fitur,
    hutan,
    kantong,
    skor_oob,
    suara,
    terpusat,
    tersebar,
    y_latih,
    y_uji,
)
from sklearn.ensemble import RandomForestClassifier
from sklearn.inspection import permutation_importance

# --8<-- [start:dua-pohon]
g1, g2 = np.meshgrid(
    np.linspace(-1.9, 2.9, 96), np.linspace(-1.5, 2.0, 70)
)
peta = suara(hutan, np.column_stack([g1.ravel(), g2.ravel()]))
peta = peta.reshape(len(hutan), *g1.shape)


def gambar_dua_pohon() -> None:
    fig, sumbu = plt.subplots(2, figsize=(4.8, 5.4), sharex=True)
    for m, ax in enumerate(sumbu):
        ax.contourf(
            g1,
            g2,
            peta[m],
            [-1, 0.5, 2],
            colors=["C0", "C1"],
            alpha=0.2,
        )
        ax.contour(
            g1, g2, peta[m], [0.5], colors="gray", linewidths=0.6
        )
        kali = np.bincount(kantong[m], minlength=len(y_latih))
        for kelas, tanda in enumerate("o^"):
            for k in range(1, kali.max() + 1):
                pilih = (y_latih == kelas) & (kali == k)
                ax.plot(
                    *X_latih[pilih].T,
                    f"C{kelas}{tanda}",
                    markersize=3 * k**0.5,
                    label=f"kelas {kelas}" if k == 1 else None,
                )
        ax.set(title=f"Pohon {m + 1}", ylabel="fitur 2")
    ax.set(xlabel="fitur 1")
    fig.legend(
        *ax.get_legend_handles_labels(),
        loc="outside upper center",
        ncols=2,
    )
    plt.show()


gambar_dua_pohon()
# --8<-- [end:dua-pohon]

banyak = 101


# --8<-- [start:tumpuk]
def gambar_tumpukan(m: int) -> None:
    porsi = peta[:m].mean(axis=0)
    fig, ax = plt.subplots(figsize=(4.8, 3.8))
    warna = [("C0", 0.3), ("C0", 0.1), ("C1", 0.1), ("C1", 0.3)]
    ax.contourf(
        g1, g2, porsi, [-0.1, 0.21, 0.5, 0.79, 1.1], colors=warna
    )
    ax.contour(g1, g2, porsi, [0.5], colors="black", linewidths=0.8)
    for kelas, tanda in enumerate("o^"):
        x1, x2 = X_latih[y_latih == kelas].T
        ax.scatter(
            x1,
            x2,
            s=12,
            color=f"C{kelas}",
            marker=tanda,
            label=f"kelas {kelas}",
        )
    ax.set(xlim=(-1.9, 2.9), ylim=(-1.5, 2.0))
    ax.set(xlabel="fitur 1", ylabel="fitur 2")
    fig.legend(loc="outside upper center", ncols=2)
    plt.show()
    tepat = akurasi(hutan[:m], X_uji, y_uji)
    print(f"{m} pohon: akurasi uji {tepat:.3f}")


gambar_tumpukan(banyak)
# --8<-- [end:tumpuk]


# --8<-- [start:varians]
def gambar_varians() -> None:
    ukuran = np.geomspace(1, 500, 60)
    fig, ax = plt.subplots(figsize=(4.8, 3.6))
    for q, warna, gaya in [
        (16, "C1", "--"),
        (4, "C0", "-"),
        (1, "C2", "-."),
    ]:
        v, rho = tersebar[q]["v"], tersebar[q]["rho"]
        varians = rho * v + (1 - rho) * v / ukuran
        ax.plot(ukuran, varians, gaya, color=warna, label=f"q = {q}")
        ax.axhline(rho * v, color=warna, linestyle=":", linewidth=1)
    ax.set(xscale="log", xlabel="banyak pohon (M)")
    ax.set(yscale="log", ylabel="varians hutan")
    ax.set_xticks([1, 10, 100], ["1", "10", "100"])
    ax.set_yticks([0.01, 0.1], ["0.01", "0.1"])
    ax.minorticks_off()
    fig.legend(loc="outside upper center", ncols=3)
    plt.show()


gambar_varians()
# --8<-- [end:varians]


# --8<-- [start:selisih]
def gambar_selisih() -> None:
    _, sumbu = plt.subplots(2, figsize=(4.8, 4.0), sharex=True)
    judul = ["16 fitur berguna", "2 fitur berguna"]
    for ax, hasil, teks in zip(sumbu, (tersebar, terpusat), judul):
        ax.axvline(0, color="gray", linestyle="--")
        for baris, (q, gaya) in enumerate([(4, "C0o"), (1, "C2^")]):
            poin = 100 * (hasil[q]["hutan"] - hasil[16]["hutan"])
            tinggi = baris + np.linspace(-0.25, 0.25, len(poin))
            ax.plot(poin, tinggi, gaya, markersize=4)
            ax.vlines(poin.mean(), baris - 0.4, baris + 0.4, "black")
        ax.set_yticks([0, 1], ["q = 4", "q = 1"])
        ax.set(title=teks, ylim=(1.6, -0.6))
    sumbu[1].set_xlabel("selisih terhadap bagging (poin persentase)")
    plt.show()


gambar_selisih()
# --8<-- [end:selisih]

# --8<-- [start:oob]
n_oob = range(21, 102, 20)
jejak_oob = [
    skor_oob(hutan[:m], kantong[:m], X_latih, y_latih) for m in n_oob
]


def jejak(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Akurasi 1, 2, 3, ... pohon pertama."""
    jumlah = suara(hutan, X).cumsum(axis=0)
    separuh = np.arange(1, len(hutan) + 1)[:, None] / 2
    return np.mean((jumlah > separuh) == y, axis=1)


jejak_uji = jejak(X_uji, y_uji)


def gambar_oob() -> None:
    semua = range(1, 102, 4)
    fig, ax = plt.subplots()
    ax.plot(semua, jejak(X_latih, y_latih)[::4], "C0--", label="latih")
    ax.plot(n_oob, jejak_oob, "C2o-", markersize=4, label="OOB")
    ax.plot(semua, jejak_uji[::4], "C1", label="uji")
    ax.set(xlabel="banyak pohon (M)", ylabel="akurasi")
    ax.set(ylim=(0.8, 1.01))
    fig.legend(loc="outside upper center", ncols=3)
    plt.show()


gambar_oob()
# --8<-- [end:oob]


# --8<-- [start:kepentingan]
def dua_kepentingan(seed: int) -> list[np.ndarray]:
    A, B, a, b = data_pinjaman(seed)
    m = RandomForestClassifier(20, random_state=seed).fit(A, a)
    hasil = permutation_importance(
        m, B, b, n_repeats=3, random_state=seed
    )
    return [m.feature_importances_, hasil.importances_mean]


gini, kocok = np.stack([dua_kepentingan(s) for s in range(8)], axis=1)


def gambar_kepentingan() -> None:
    _, sumbu = plt.subplots(2, figsize=(4.8, 4.4))
    for ax, isi, rona, judul in [
        (sumbu[0], gini, "C1", "porsi penurunan Gini (data latih)"),
        (sumbu[1], kocok, "C0", "turunnya akurasi (data validasi)"),
    ]:
        ax.barh(range(3), isi.mean(axis=0), color=rona, alpha=0.6)
        ax.set_yticks(range(3), fitur)
        tinggi = np.arange(3) + np.linspace(-0.25, 0.25, 8)[:, None]
        ax.scatter(isi, tinggi, s=9, color="black")
        ax.axvline(0, color="gray", linewidth=0.8)
        ax.invert_yaxis()
        ax.set(xlabel=judul)
    plt.show()


gambar_kepentingan()
# --8<-- [end:kepentingan]
