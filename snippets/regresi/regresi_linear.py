"""Regresi linear berganda: menaksir panen padi, membaca residu."""

# --8<-- [start:impor]
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.compose import TransformedTargetRegressor
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import (
    GroupKFold,
    GroupShuffleSplit,
    cross_val_predict,
)
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

# --8<-- [end:impor]
# --8<-- [start:kecil]
luas = [0.5, 0.5, 1, 1, 0.75]
urea = [50, 150, 50, 150, 100]
X_kecil = np.column_stack([luas, urea])
y_kecil = np.array([1600, 2000, 2800, 3200, 2900])


def kuadrat_terkecil(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Intersep, lalu semua bobot."""
    # --8<-- [start:satu]
    satu = np.ones(len(X))
    A = np.column_stack([satu, X])
    # --8<-- [end:satu]
    # --8<-- [start:normal]
    return np.linalg.solve(A.T @ A, A.T @ y)
    # --8<-- [end:normal]


theta = kuadrat_terkecil(X_kecil, y_kecil)
kecil = LinearRegression().fit(X_kecil, y_kecil)
print("NumPy  :", theta.round(1))
print("sklearn:", round(kecil.intercept_), kecil.coef_.round(1))
# --8<-- [end:kecil]


# --8<-- [start:ukuran]
def ukur(y: np.ndarray, tebakan: np.ndarray) -> dict[str, float]:
    mae = metrics.mean_absolute_error(y, tebakan)
    mse = metrics.mean_squared_error(y, tebakan)
    r2 = metrics.r2_score(y, tebakan)
    return {"MAE": mae, "RMSE": mse**0.5, "R2": r2}


skor = ukur(y_kecil, kecil.predict(X_kecil))
for nama, nilai in skor.items():
    print(f"{nama:4} {nilai:7.3f}")
# --8<-- [end:ukuran]

# --8<-- [start:data]
padi = pd.read_csv("data/padi/ricefarms.csv")
padi = padi.rename(
    columns={
        "size": "luas",
        "seed": "benih",
        "totlabor": "kerja",
        "goutput": "panen",
    }
)
pembagi = GroupShuffleSplit(1, test_size=0.25, random_state=42)
i_latih, i_uji = next(pembagi.split(padi, groups=padi["id"]))
latih, uji = padi.iloc[i_latih], padi.iloc[i_uji]

fitur = ["luas", "benih", "urea", "kerja"]
X = latih[fitur].to_numpy()
y = latih["panen"].to_numpy()
petani = latih["id"].to_numpy()
latih[[*fitur, "panen"]].agg(["min", "median", "max"]).T.round(2)
# --8<-- [end:data]

# --8<-- [start:biasa]
lipatan = GroupKFold(5, shuffle=True, random_state=42)
calon = {
    "baseline": DummyRegressor(),
    "biasa": LinearRegression(),
}
tebakan, hasil = {}, {}
for nama, model in calon.items():
    tebakan[nama] = cross_val_predict(
        model, X, y, groups=petani, cv=lipatan
    )
    hasil[nama] = ukur(y, tebakan[nama])

digit = {"MAE": 0, "RMSE": 0, "R2": 2}
pd.DataFrame(hasil).T.round(digit)
# --8<-- [end:biasa]

# --8<-- [start:log]
log_label = TransformedTargetRegressor(
    LinearRegression(),
    func=np.log,
    inverse_func=np.exp,
)
log_log = make_pipeline(FunctionTransformer(np.log), log_label)
calon_log = {"log label": log_label, "log-log": log_log}
for nama, rangkaian in calon_log.items():
    tebakan[nama] = cross_val_predict(
        rangkaian, X, y, groups=petani, cv=lipatan
    )
    hasil[nama] = ukur(y, tebakan[nama])

pd.DataFrame(hasil).T.round(digit)
# --8<-- [end:log]

# --8<-- [start:ulang]
acak = GroupShuffleSplit(30, test_size=0.25, random_state=0)
daftar = []
for a, b in acak.split(X, groups=petani):
    biasa = LinearRegression().fit(X[a], y[a])
    log_log.fit(X[a], y[a])
    lama = ukur(y[b], biasa.predict(X[b]))
    baru = ukur(y[b], log_log.predict(X[b]))
    daftar.append(pd.Series(lama) - pd.Series(baru))

selisih = pd.DataFrame(daftar)
for nama in ["MAE", "RMSE"]:
    s = selisih[nama]
    print(f"{nama:4} turun {s.mean():.0f} kg,", end=" ")
    print(f"menang {(s > 0).sum()} dari 30")
# --8<-- [end:ulang]

# --8<-- [start:bobot]
w_biasa = kuadrat_terkecil(X, y)[1:]
w_log = kuadrat_terkecil(np.log(X), np.log(y))[1:]
bobot = {"biasa": w_biasa, "log-log": w_log}
pd.DataFrame(bobot, index=fitur).round(2)
# --8<-- [end:bobot]

# --8<-- [start:teman]
w_urea = []
for kolom in [["urea"], ["urea", "luas"], fitur]:
    X_log = np.log(latih[kolom].to_numpy())
    w = kuadrat_terkecil(X_log, np.log(y))[1:]
    w_urea.append(w[kolom.index("urea")])
    print(f"{w_urea[-1]:.2f}", ", ".join(kolom))
# --8<-- [end:teman]

# --8<-- [start:uji]
X_uji = uji[fitur].to_numpy()
y_uji = uji["panen"].to_numpy()
rata = DummyRegressor().fit(X, y)
log_log.fit(X, y)
akhir = {
    "baseline": ukur(y_uji, rata.predict(X_uji)),
    "log-log": ukur(y_uji, log_log.predict(X_uji)),
}
pd.DataFrame(akhir).T.round(digit)
# --8<-- [end:uji]
