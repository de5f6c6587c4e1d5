"""Meramal harga cabai sepekan ke depan, tanpa mengintip."""

# --8<-- [start:impor]
import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, clone
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, r2_score
from sklearn.model_selection import KFold, TimeSeriesSplit

# --8<-- [end:impor]
# --8<-- [start:data]
pangan = pd.read_csv(
    "data/pangan/harga_pangan_jakarta.csv",
    parse_dates=["Tanggal"],
    index_col="Tanggal",
).sort_index()
cabai = pangan["Cabai Rawit Merah"] / 1000
print(len(cabai), "hari,", cabai.isna().sum(), "kosong")
# --8<-- [end:data]

# --8<-- [start:kecil]
kecil = pd.Series([40, 42, 46, 45, 50, 48])
contoh = {
    "lag_1": kecil.shift(1),
    "lag_0": kecil,
    "label": kecil.shift(-1),
}
pd.DataFrame(contoh)
# --8<-- [end:kecil]


# --8<-- [start:tabel]
def buat_tabel(harga: pd.Series, h: int) -> pd.DataFrame:
    # --8<-- [start:isi]
    terisi = harga.ffill()
    # --8<-- [end:isi]
    t = pd.DataFrame(index=harga.index)
    for lag in [0, 1, 2, 5, 10, 20]:
        t[f"lag_{lag}"] = terisi.shift(lag)
    # --8<-- [start:label]
    t["label"] = harga.shift(-h)
    # --8<-- [end:label]
    return t.dropna()


tabel = buat_tabel(cabai, 5)
# --8<-- [start:potong]
latih = tabel.loc[:"2022"].iloc[:-5]
# --8<-- [end:potong]
uji = tabel.loc["2023":]
X = latih.drop(columns="label").to_numpy()
y = latih["label"].to_numpy()
print(len(latih), "latih,", len(uji), "uji")
# --8<-- [end:tabel]


# --8<-- [start:maju]
def lipatan_maju(n: int, K: int, lebar: int, jeda: int) -> list:
    hasil = []
    for awal in range(n - K * lebar, n, lebar):
        lalu = np.arange(awal - jeda)
        nanti = np.arange(awal, awal + lebar)
        hasil.append((lalu, nanti))
    return hasil


acak = list(KFold(5, shuffle=True, random_state=42).split(X))
urut = lipatan_maju(len(X), 5, 100, 5)
acuan = TimeSeriesSplit(5, test_size=100, gap=5)
for (a, b), (c, d) in zip(urut, acuan.split(X), strict=True):
    assert np.array_equal(a, c) and np.array_equal(b, d)
    print(f"latih 0-{a[-1]}, validasi {b[0]}-{b[-1]}")
# --8<-- [end:maju]


# --8<-- [start:nilai]
def nilai(model: BaseEstimator | None, cv: list) -> np.ndarray:
    """MAE tiap lipatan; None berarti naif."""
    mae = []
    for a, b in cv:
        if model is None:
            ramalan = X[b, 0]
        else:
            ramalan = clone(model).fit(X[a], y[a]).predict(X[b])
        mae.append(mean_absolute_error(y[b], ramalan))
    return np.array(mae)


hutan = RandomForestRegressor(20, random_state=42)
calon = {"naif": None, "linear": LinearRegression(), "hutan": hutan}
m_acak, m_urut = pd.DataFrame(), pd.DataFrame()
for nama, model in calon.items():
    m_acak[nama] = nilai(model, acak)
    m_urut[nama] = nilai(model, urut)
pd.DataFrame({"acak": m_acak.mean(), "urut": m_urut.mean()}).round(1)
# --8<-- [end:nilai]

# --8<-- [start:ubah]
ubah = y - X[:, 0]
X_ubah = X[:, [0]] - X[:, 1:]
mae_ubah = []
for a, b in urut:
    pohon = clone(hutan).fit(X_ubah[a], ubah[a])
    pulih = X[b, 0] + pohon.predict(X_ubah[b])
    mae_ubah.append(mean_absolute_error(y[b], pulih))
m_urut.assign(ubah=mae_ubah).round(1)
# --8<-- [end:ubah]

# --8<-- [start:uji]
linear = LinearRegression().fit(X, y)
X_uji = uji.drop(columns="label").to_numpy()
y_uji = uji["label"].to_numpy()
ramal = {"naif": X_uji[:, 0], "linear": linear.predict(X_uji)}
mae_uji, r2_uji = {}, {}
for nama, r in ramal.items():
    mae_uji[nama] = mean_absolute_error(y_uji, r)
    r2_uji[nama] = r2_score(y_uji, r)
pd.DataFrame({"MAE": mae_uji, "R2": r2_uji}).round(2)
# --8<-- [end:uji]

# --8<-- [start:jalan]
rng = np.random.default_rng(42)
r2_semu, selisih = np.zeros(30), np.zeros(30)
for i in range(30):
    jalan = pd.Series(rng.normal(size=1000).cumsum())
    A = buat_tabel(jalan, 5).to_numpy()
    lalu, nanti = A[:295], A[300:]
    m = LinearRegression().fit(lalu[:, :-1], lalu[:, -1])
    tebak, benar = m.predict(nanti[:, :-1]), nanti[:, -1]
    r2_semu[i] = r2_score(benar, tebak)
    naif = np.abs(benar - nanti[:, 0]).mean()
    selisih[i] = np.abs(benar - tebak).mean() - naif

print(f"median R2 linear {np.median(r2_semu):.2f}")
print(f"naif menang {(selisih > 0).sum()} dari 30")
# --8<-- [end:jalan]
