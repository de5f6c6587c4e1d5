"""Membuat fitur, memeriksa kebocoran, lalu menyaring dengan lasso."""

# --8<-- [start:impor]
import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import (
    GroupKFold,
    GroupShuffleSplit,
    KFold,
    cross_val_score,
)
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

# --8<-- [end:impor]
# --8<-- [start:data]
padi = pd.read_csv("data/padi/ricefarms.csv")
pembagi = GroupShuffleSplit(1, test_size=0.25, random_state=42)
i_latih, i_uji = next(pembagi.split(padi, groups=padi["id"]))
latih, uji = padi.iloc[i_latih], padi.iloc[i_uji]
y = np.log(latih["goutput"].to_numpy())

per_petani = GroupKFold(5, shuffle=True, random_state=42)
lipatan = list(per_petani.split(latih, groups=latih["id"]))


def rmse(
    model: BaseEstimator, X: pd.DataFrame, cv: list = lipatan
) -> np.ndarray:
    """RMSE log panen pada tiap lipatan."""
    ukuran = "neg_root_mean_squared_error"
    return -cross_val_score(
        model, X.to_numpy(), y, cv=cv, scoring=ukuran
    )


# --8<-- [end:data]
# --8<-- [start:fitur]
def buat_fitur(t: pd.DataFrame) -> pd.DataFrame:
    f = pd.DataFrame(index=t.index)
    f["luas"] = np.log(t["size"])
    f["benih"] = np.log(t["seed"])
    f["urea"] = np.log(t["urea"])
    f["kerja"] = np.log(t["totlabor"])
    # --8<-- [start:nol]
    f["fosfat"] = np.log1p(t["phosphate"])
    f["pestisida"] = np.log1p(t["pesticide"])
    # --8<-- [end:nol]
    # --8<-- [start:rasio]
    f["upahan"] = t["hiredlabor"] / t["totlabor"]
    # --8<-- [end:rasio]
    # --8<-- [start:penanda]
    f["unggul"] = t["varieties"] == "high"
    f["bimas"] = t["bimas"] == "yes"
    f["pemilik"] = t["status"] == "owner"
    for nama in WILAYAH:
        f[nama] = t["region"] == nama
        # --8<-- [end:penanda]
    f["harga_benih"] = np.log(t["pseed"])
    f["harga_urea"] = np.log(t["purea"])
    f["upah"] = np.log(t["wage"])
    return f.astype(float)


WILAYAH = ["ciwangi", "gunungwangi", "langan", "malausma", "sukaambit"]
X = buat_fitur(latih)
# --8<-- [end:fitur]

# --8<-- [start:tangga]
tahap = {"awal": 4, "+ masukan": 7, "+ kategori": 15, "+ harga": 18}
galat = {}
for nama, d in tahap.items():
    galat[nama] = rmse(LinearRegression(), X.iloc[:, :d])
    print(f"{nama:10} {d:2} fitur {galat[nama].mean():.3f}")
# --8<-- [end:tangga]

# --8<-- [start:bocor]
per_ha = np.log(latih["goutput"] / latih["size"])
tambahan = {
    "panen bersih": np.log(latih["noutput"]),
    "rerata petani": per_ha.groupby(latih["id"]).transform("mean"),
}
for nama, kolom in tambahan.items():
    X_bocor = X.assign(baru=kolom)
    galat[nama] = rmse(LinearRegression(), X_bocor)
    print(f"{nama:13} {galat[nama].mean():.3f}")
# --8<-- [end:bocor]

# --8<-- [start:kelompok]
cara: dict[str, list] = {"baris": [], "petani": []}
for seed in range(3):
    kocok = KFold(5, shuffle=True, random_state=seed)
    utuh = GroupKFold(5, shuffle=True, random_state=seed)
    cara["baris"].extend(kocok.split(X))
    cara["petani"].extend(utuh.split(X, groups=latih["id"]))

knn = make_pipeline(StandardScaler(), KNeighborsRegressor(3))
banding = {}
for nama, cv in cara.items():
    banding[nama] = {
        "linear": rmse(LinearRegression(), X, cv).mean(),
        "k-NN": rmse(knn, X, cv).mean(),
    }
pd.DataFrame(banding).round(3)
# --8<-- [end:kelompok]


# --8<-- [start:lasso]
def susutkan(z: float, alpha: float) -> float:
    return float(np.sign(z) * max(abs(z) - alpha, 0))


def lasso(Z: np.ndarray, y: np.ndarray, alpha: float) -> np.ndarray:
    """Z harus sudah distandardisasi."""
    w = np.zeros(Z.shape[1])
    for _ in range(200):
        for j in range(len(w)):
            # --8<-- [start:sisa]
            w[j] = 0
            sisa = y - y.mean() - Z @ w
            # --8<-- [end:sisa]
            # --8<-- [start:langkah]
            z = Z[:, j] @ sisa / len(y)
            w[j] = susutkan(z, alpha)
            # --8<-- [end:langkah]
    return w


Z = StandardScaler().fit_transform(X)
w = lasso(Z, y, 0.03)
acuan = Lasso(alpha=0.03, tol=1e-8).fit(Z, y)
print("sama:", np.allclose(w, acuan.coef_, atol=1e-5))
print("bobot nol:", (w == 0).sum(), "dari", len(w))
# --8<-- [end:lasso]


# --8<-- [start:interaksi]
def berinteraksi(model: BaseEstimator) -> Pipeline:
    kali = PolynomialFeatures(
        2, interaction_only=True, include_bias=False
    )
    return make_pipeline(
        StandardScaler(), kali, StandardScaler(), model
    )


g_ridge, g_lasso = {}, {}
for a in [0.1, 10, 30, 100, 1000]:
    g_ridge[a] = rmse(berinteraksi(Ridge(a)), X)
for a in [0.003, 0.01, 0.02, 0.05, 0.2]:
    g_lasso[a] = rmse(berinteraksi(Lasso(a)), X)

a_ridge = pd.DataFrame(g_ridge).mean().idxmin()
a_lasso = pd.DataFrame(g_lasso).mean().idxmin()
print(f"ridge {g_ridge[a_ridge].mean():.3f}, alpha {a_ridge:g}")
print(f"lasso {g_lasso[a_lasso].mean():.3f}, alpha {a_lasso:g}")
# --8<-- [end:interaksi]


# --8<-- [start:simulasi]
def adu(berguna: int, seed: int) -> float:
    """Galat ridge dikurangi galat lasso."""
    rng = np.random.default_rng(seed)
    A = rng.normal(size=(700, 40))
    sinyal = A[:, :berguna].sum(axis=1)
    t = 2 * sinyal / berguna**0.5 + rng.normal(size=700)
    skor = []
    for calon in (
        [Ridge(a) for a in (1, 5, 25)],
        [Lasso(a) for a in (0.02, 0.08, 0.25)],
    ):
        r = [m.fit(A[:50], t[:50]).predict(A) - t for m in calon]
        kuadrat = np.array(r) ** 2
        terbaik = kuadrat[:, 50:200].mean(axis=1).argmin()
        skor.append(kuadrat[terbaik, 200:].mean() ** 0.5)
    return float(skor[0] - skor[1])


beda = {}
for k in [3, 40]:
    beda[k] = np.array([adu(k, s) for s in range(15)])
    baku = beda[k].std(ddof=1) / 15**0.5
    print(f"{k:2} berguna: {beda[k].mean():+.2f}", end=" ")
    print(f"(galat baku {baku:.2f})")
# --8<-- [end:simulasi]

# --8<-- [start:stabil]
undian = GroupShuffleSplit(30, test_size=0.5, random_state=0)
terpilih = []
for i, _ in undian.split(X, groups=latih["id"]):
    Z_i = StandardScaler().fit_transform(X.to_numpy()[i])
    terpilih.append(Lasso(0.03).fit(Z_i, y[i]).coef_ != 0)
sering = pd.DataFrame(terpilih, columns=X.columns).sum()
# --8<-- [end:stabil]

# --8<-- [start:uji]
X_uji = buat_fitur(uji)
y_uji = np.log(uji["goutput"])
empat = ["luas", "benih", "urea", "kerja"]
awal = LinearRegression().fit(X[empat], y)
akhir = berinteraksi(Lasso(a_lasso)).fit(X, y)
uji_awal = root_mean_squared_error(y_uji, awal.predict(X_uji[empat]))
uji_akhir = root_mean_squared_error(y_uji, akhir.predict(X_uji))
print(f"empat fitur {uji_awal:.3f}")
print(f"lasso       {uji_akhir:.3f}")
# --8<-- [end:uji]
