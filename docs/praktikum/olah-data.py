# %% [markdown]
# # Praktikum Mengolah Data: Dari Berkas Kotor ke Prioritas Survei
#
# Sebuah lembaga hendak memilih daerah yang perlu disurvei lebih dahulu. **Dapatkah data listrik,
# air, dan keaksaraan menandai kabupaten dan kota yang tingkat kemiskinannya 20% atau lebih?**
#
# Kita menempuh seluruh jalannya: membersihkan berkas seperti di Bab
# [Membaca Data](../olah-data/membaca-data.md), merangkai praproses dari Bab
# [Nilai Hilang dan Kategori](../olah-data/nilai-hilang-kategori.md), lalu menilai model dengan
# alat dari Bab [Kelas Tidak Seimbang](../olah-data/kelas-tak-seimbang.md).
#
# ## Menyiapkan Soal dan Kuncinya { #menyiapkan-soal }
#
# Angkanya nyata, tetapi berkasnya sengaja kita kotori. Dengan begitu, hasil pembersihan bisa
# dicocokkan dengan kunci jawaban. Sumber data ini tidak menyertakan definisi kolom, jadi kita
# hanya mengambil yang namanya jelas dan membacanya sebagai persentase: tanpa listrik, buta huruf,
# air leding, dan kemiskinan. Jumlah penduduk ikut kita ambil. Karena nama kolom kode berbeda di
# kedua berkas, `merge` diberi `left_on` dan `right_on`.

# %%
from io import StringIO

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import (
    GroupKFold,
    StratifiedKFold,
    cross_val_predict,
    train_test_split,
)
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

# %%
sosial = pd.read_csv("data/kerentanan/sovi_data.csv")
peta = pd.read_csv("data/kabupaten/pdrb_kabupaten.csv")
sumber = peta.merge(sosial, left_on="KDJ", right_on="DISTRICTCODE")
kunci = pd.DataFrame(
    {
        "kode": sumber["KDJ"].astype(str),
        "wilayah": sumber["Region"].str.replace(" -", "-"),
        "tanpa_listrik": sumber["NOELECTRIC"],
        "buta_huruf": sumber["ILLITERATE"],
        "leding": sumber["TAPWATER"],
        "jiwa": sumber["POPULATION"],
        "miskin": sumber["POVERTY"],
    }
).round(2)
print(len(kunci), "daerah")

# %% [markdown]
# Sel berikut berperan sebagai juru ketik yang ceroboh. Anda boleh menjalankannya tanpa membaca,
# lalu mencari sendiri apa saja yang dirusaknya. Tanggal entrinya rekaan.

# %%
rng = np.random.default_rng(42)
kotor = kunci.astype(str)
for k in ["tanpa_listrik", "buta_huruf", "leding", "miskin"]:
    kotor[k] = kotor[k].str.replace(".", ",")
kotor["jiwa"] = [f"{n:,}".replace(",", ".") for n in kunci["jiwa"]]
for k, tanda in [("leding", "-"), ("buta_huruf", "t.a.")]:
    kotor.loc[rng.random(len(kotor)) < 0.05, k] = tanda
kotor.loc[rng.random(len(kotor)) < 0.02, "leding"] = "999"
kotor["entri"] = "05/03/2024"
usang = kotor.sample(40, random_state=42)
usang = usang.assign(entri="28/02/2024", miskin="0")
kotor = pd.concat([kotor, usang, kotor.head(25)])
ejaan = [str.upper, str.lower, str.title]
kotor["wilayah"] = [
    ejaan[rng.integers(3)](w) + " " * rng.integers(2)
    for w in kotor["wilayah"]
]
kotor = kotor.sample(frac=1, random_state=42)
berkas = kotor.to_csv(sep=";", index=False)

# %% [markdown]
# ## Memeriksa Sebelum Memperbaiki { #memeriksa }
#
# Mulai dari sini, anggap Anda hanya memegang `berkas`. Baca semuanya sebagai teks, lalu lihat dua
# baris pertamanya. `transpose` menukar baris dengan kolom agar tabelnya muat di layar.

# %%
mentah = pd.read_csv(StringIO(berkas), sep=";", dtype=str)
print(len(mentah), "baris")
print(mentah["kode"].nunique(), "kode daerah")
print(mentah["wilayah"].nunique(), "tulisan wilayah")
print(mentah.isna().sum().sum(), "sel kosong")
mentah.head(2).transpose()

# %% [markdown]
# Barisnya lebih banyak daripada daerahnya, dan tujuh wilayah ditulis dengan
# `{python} mentah["wilayah"].nunique()` cara. Tidak adanya sel kosong juga patut dicurigai: mungkin
# nilai hilang ditulis dengan penanda lain. Mari cari isi kolom angka yang tidak cocok dengan
# [pola bilangan](../olah-data/membaca-data.md#angka-dan-tanggal). Dalam kode, `[*angka, "miskin"]`
# adalah daftar `angka` ditambah satu nama, dan `stack` menumpuk kolom-kolom itu menjadi satu.

# %%
POLA = r"-?(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?"
angka = ["tanpa_listrik", "buta_huruf", "leding", "jiwa"]
isi = mentah[[*angka, "miskin"]].stack()
isi[~isi.str.fullmatch(POLA)].value_counts()

# %% source="no"
assert kunci["wilayah"].nunique() == 7, "teks: tujuh wilayah"
assert mentah.notna().all().all(), "teks: tidak ada sel kosong"
assert isi[~isi.str.fullmatch(POLA)].nunique() == 2, "teks: dua penanda"

# %% [markdown]
# ## Satu Fungsi Pembersih { #pembersih }
#
# Kedua penanda itu kita jadikan nilai hilang. Semua aturan ditaruh dalam satu fungsi supaya
# kiriman data berikutnya mendapat perlakuan yang sama. Jika kelak muncul tulisan yang belum
# dikenal, `raise` menghentikan program dan menyebutkan tulisan itu. Baris pertama fungsinya memakai
# [`lambda`](../bekal.md#fungsi) untuk merapikan teks di setiap kolom.


# %%
def bersihkan(tabel: pd.DataFrame) -> pd.DataFrame:
    t = tabel.apply(lambda k: k.str.strip().str.lower())
    t = t.mask(t.isin(["", "-", "t.a."]))
    for k in [*angka, "miskin"]:
        ada = t[k].dropna()
        asing = ada[~ada.str.fullmatch(POLA)]
        if len(asing) > 0:
            raise ValueError(f"{k}: {set(asing)}")
        s = t[k].str.replace(".", "")
        t[k] = s.str.replace(",", ".").astype(float)
    t["entri"] = pd.to_datetime(t["entri"], format="%d/%m/%Y")
    return t


rapi = bersihkan(mentah)
rapi[[*angka, "miskin"]].agg(["min", "max"]).transpose()

# %% [markdown]
# Persentase tidak mungkin mencapai 999, jadi nilai itu pasti penanda juga. Kemiskinan yang tepat
# nol pun janggal. Kapan nilai-nilai nol itu dimasukkan?

# %%
nol = (rapi["miskin"] == 0).groupby(rapi["entri"])
nol.agg(["size", "sum"])

# %% source="no"
assert rapi["leding"].max() == 999, "teks: ada 999"
assert nol.mean().tolist() == [1, 0], "teks: nol hanya pada Februari"

# %% [markdown]
# Semuanya berasal dari entri Februari, yang kemudian diperbarui pada bulan Maret. Jadi, untuk tiap
# kode kita simpan entri terakhir. Setelah itu, hasilnya kita cocokkan dengan kunci.

# %%
data = rapi.sort_values("entri")
data = data.drop_duplicates("kode", keep="last")
data = data.set_index("kode").sort_index()
data["leding"] = data["leding"].mask(data["leding"] > 100)

benar = kunci.set_index("kode").sort_index()
kolom = [*angka, "miskin"]
beda = (data[kolom] - benar[kolom]).abs() > 1e-6
print(len(data), "daerah")
print(data["wilayah"].nunique(), "wilayah")
print(data[kolom].isna().sum().sum(), "sel kosong")
print(beda.sum().sum(), "sel berbeda dari kunci")

# %% source="no"
assert data.index.equals(benar.index), "umum: semua daerah kembali"
assert not beda.any().any(), "umum: cocok dengan kunci"
assert data["wilayah"].equals(benar["wilayah"].str.lower()), "umum: ok"

# %% [markdown]
# Setiap sel yang terisi cocok dengan aslinya. Sel yang tertimpa penanda tidak bisa dipulihkan, dan
# akan diurus oleh imputasi.
#
# ## Menyisihkan Data Uji, Lalu Menggambar { #menyisihkan }
#
# Label dibuat dari kolom `miskin`, sehingga kolom itu tidak boleh menjadi fitur. Kode daerah dan
# tanggal entri juga tidak kita pakai.

# %%
X = data[[*angka, "wilayah"]]
y = (data["miskin"] >= 20).astype(int)
X_latih, X_uji, y_latih, y_uji = train_test_split(
    X, y, stratify=y, random_state=42
)
print(f"latih: {y_latih.sum()} positif dari {len(y_latih)}")
print(f"uji  : {y_uji.sum()} positif dari {len(y_uji)}")

# %% alt="Diagram pencar persentase tanpa listrik dan buta huruf. Kebanyakan daerah berkumpul di kiri bawah, sedangkan daerah yang jauh ke kanan hampir semuanya berkemiskinan tinggi." caption="Data latih. Titik-titik yang jauh dari kerumunan adalah daerah yang justru kita cari."
fig, ax = plt.subplots()
for c, gaya, nama in [
    (0, "o", "di bawah 20%"),
    (1, "^", "20% ke atas"),
]:
    d = X_latih[y_latih == c]
    ax.plot(d["tanpa_listrik"], d["buta_huruf"], gaya, ms=4, label=nama)
ax.set(xlabel="tanpa listrik (%)", ylabel="buta huruf (%)")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% source="no"
q1, q3 = X_latih["tanpa_listrik"].quantile([0.25, 0.75])
jauh = X_latih["tanpa_listrik"] > q3 + 1.5 * (q3 - q1)
assert jauh[y_latih == 1].mean() > 0.4, "umum: banyak positif terbuang"
assert y_latih[X_latih["tanpa_listrik"] > 40].mean() > 0.8, "teks: alt"

# %% [markdown]
# Seandainya pencilan `tanpa_listrik` dibuang dengan aturan Tukey, `{python} jauh[y_latih == 1].mean():.0%`
# sampel positif di data latih akan ikut lenyap. Semuanya kita pertahankan.
#
# ## Model Melawan Satu Kolom { #model }
#
# Pembanding kita tidak perlu dilatih: urutkan saja daerah menurut persentase tanpa listrik. Lawannya
# adalah regresi logistik dengan dan tanpa kolom wilayah, serta dengan bobot kelas. Karena yang
# diminta lembaga itu adalah urutan prioritas, metriknya *average precision* (AP).


# %%
def buat_model(
    kategori: list[str], bobot: str | None = None
) -> Pipeline:
    jalur_angka = make_pipeline(
        SimpleImputer(strategy="median", add_indicator=True),
        StandardScaler(),
    )
    jalur_kategori = make_pipeline(
        SimpleImputer(strategy="constant", fill_value="kosong"),
        OneHotEncoder(handle_unknown="ignore"),
    )
    olah = make_column_transformer(
        (jalur_angka, angka), (jalur_kategori, kategori)
    )
    return make_pipeline(olah, LogisticRegression(class_weight=bobot))


# %%
calon = {
    "angka saja": buat_model([]),
    "+ wilayah": buat_model(["wilayah"]),
    "+ bobot": buat_model(["wilayah"], "balanced"),
}
lipatan = StratifiedKFold(5, shuffle=True, random_state=42)
skor = {"satu kolom": X_latih["tanpa_listrik"].to_numpy()}
for nama, m in calon.items():
    skor[nama] = cross_val_predict(
        m, X_latih, y_latih, cv=lipatan, method="predict_proba"
    )[:, 1]

hitung_ap = metrics.average_precision_score
ap = pd.DataFrame(columns=list(skor), dtype=float)
for i, (_, b) in enumerate(lipatan.split(X_latih, y_latih)):
    ap.loc[i] = [
        hitung_ap(y_latih.iloc[b], s[b]) for s in skor.values()
    ]
selisih = ap.sub(ap["satu kolom"], axis=0)
pd.DataFrame(
    {
        "AP": ap.mean(),
        "selisih": selisih.mean(),
        "menang": (selisih > 0).sum(),
    }
).round(2)

# %% source="no"
assert ap.mean().min() > 3 * y_latih.mean(), "umum: jauh di atas acak"
assert selisih["+ wilayah"].mean() > 0, "teks: wilayah unggul"
assert abs(selisih["angka saja"].mean()) < 0.04, "teks: beda tipis"
assert abs((ap["+ bobot"] - ap["+ wilayah"]).mean()) < 0.03, (
    "teks: mirip"
)

# %% [markdown]
# Skor acak akan memperoleh AP sekitar `{python} y_latih.mean():.2f`, dan satu kolom saja sudah mencapai
# `{python} ap["satu kolom"].mean():.2f`. Pada pembagian ini, model dengan wilayah menambah rata-rata
# `{python} selisih["+ wilayah"].mean():.2f` dan menang pada `{python} (selisih["+ wilayah"] > 0).sum()` dari lima
# lipatan. Setiap lipatan hanya memuat belasan daerah positif, jadi selisih kecil jangan
# ditafsirkan terlalu jauh. Tanpa wilayah, keempat kolom angka kali ini hanya berselisih
# `{python} selisih["angka saja"].mean():.2f` dari satu kolom. Bobot kelas tidak banyak mengubah AP. Kita pilih
# model dengan wilayah tanpa bobot.
#
# ## Ambang dan Ujian Akhir { #ujian-akhir }
#
# Misalkan lembaga itu ingin menjangkau sekitar 80% daerah berkemiskinan tinggi. Ambangnya kita cari
# dari prediksi validasi silang. Urutkan peluang semua sampel positif, lalu letakkan ambang sehingga
# hanya seperlimanya yang berada di bawah ambang itu. Letaknya dihitung dengan `np.quantile`.
# Setelah ambang ditetapkan, barulah data uji dibuka.

# %%
target = 0.8
positif = skor["+ wilayah"][y_latih == 1]
ambang = np.quantile(positif, 1 - target)
model = buat_model(["wilayah"]).fit(X_latih, y_latih)
p_uji = model.predict_proba(X_uji)[:, 1]
ditandai = p_uji >= ambang
ap_model = hitung_ap(y_uji, p_uji)
ap_kolom = hitung_ap(y_uji, X_uji["tanpa_listrik"])
print(f"ambang {ambang:.2f}")
print(f"AP model {ap_model:.2f}, satu kolom {ap_kolom:.2f}")
pd.crosstab(y_uji, ditandai, rownames=["label"], colnames=["ditandai"])

# %% alt="Peta titik daerah uji di Indonesia. Daerah berkemiskinan tinggi yang ditemukan kebanyakan berada di timur; alarm palsu diberi tanda silang." caption="Hanya daerah uji yang digambar, menurut letak bujur dan lintangnya."
letak = peta.set_index(peta["KDJ"].astype(str)).loc[X_uji.index]
tinggi = y_uji.to_numpy() == 1
fig, ax = plt.subplots(figsize=(4.8, 2.6))
for pilih, gaya, nama in [
    (~tinggi & ~ditandai, "C0.", "benar dilewati"),
    (~tinggi & ditandai, "C1x", "alarm palsu"),
    (tinggi & ditandai, "C2^", "ditemukan"),
    (tinggi & ~ditandai, "C3s", "terlewat"),
]:
    ax.plot(
        letak["X"][pilih], letak["Y"][pilih], gaya, ms=5, label=nama
    )
ax.set(xlabel="bujur", ylabel="lintang", aspect="equal")
fig.legend(loc="outside upper center", ncols=2)
plt.show()

# %% source="no"
kena, palsu = (tinggi & ditandai).sum(), (~tinggi & ditandai).sum()
assert (letak["X"][tinggi & ditandai] > 115).mean() > 0.5, "teks: timur"
assert kena / tinggi.sum() > target, "teks: melampaui target"
assert ap_model > 2 * y_uji.mean(), "umum: di atas skor acak"
assert ap_model > ap_kolom, "teks: model unggul pada data uji ini"
assert ap_kolom > (ap_model + y_uji.mean()) / 2, (
    "umum: sebagian besar manfaat sudah diberikan satu kolom"
)

# %% [markdown]
# `crosstab` menghitung kemunculan tiap pasangan nilai dan menghasilkan matriks konfusi. Dari
# `{python} tinggi.sum()` daerah uji yang kemiskinannya tinggi, `{python} kena` ditemukan, dengan `{python} palsu` alarm
# palsu. Hasil itu melampaui target, tetapi jangan dijanjikan akan terulang. Satu daerah saja
# menggeser *recall* sebesar `{python} 100 / tinggi.sum():.0f` poin persentase,
# jadi laporkan banyaknya daerah, jangan hanya persentasenya.
#
# ## Kesimpulan { #kesimpulan }
#
# Data layanan dasar memang membantu menyusun urutan survei, dan sebagian besar manfaatnya sudah
# diberikan satu kolom. AP uji model adalah `{python} ap_model:.2f`, sedangkan pembandingnya
# `{python} ap_kolom:.2f`. Dengan data uji sekecil ini, pembanding itu sesekali malah menang jika
# datanya dibagi ulang. Keunggulan model pun diukur pada provinsi yang sudah dikenalnya; soal 3 di
# bawah mengujinya pada provinsi lain. Hasil ini menggambarkan keadaan daerah, tidak menilai
# penduduknya, dan tidak membuktikan bahwa memasang listrik akan menurunkan kemiskinan. Daerah yang
# tidak ditandai pun tetap mempunyai warga miskin.
#
# Untuk berkas Anda sendiri, ganti `StringIO(berkas)` dengan nama berkasnya, lalu sesuaikan daftar
# kolom, penanda kosong, format tanggal, dan label. Anda tidak akan mempunyai kunci jawaban, jadi
# cocokkan beberapa baris acak dengan dokumen sumbernya.
#
# Setelah datanya siap, kita kembali ke urusan model. Bagian [Ensemble Learning](../ensemble/index.md)
# menguji kapan gabungan beberapa model mengalahkan satu model.
#
# ## Coba Sendiri { #coba-sendiri }
#
# **1. Tanggal sebagai teks.** Urutkan `mentah` menurut `entri` tanpa mengubahnya menjadi tanggal,
# lalu simpan baris terakhir tiap kode. Berapa daerah yang mendapat entri Februari? Simpan
# jawabannya dalam `n_usang`.

# %% exercise="tanggal-teks"
n_usang = 0  # ganti baris ini

# %% check="tanggal-teks"
assert n_usang == (mentah["entri"] == "28/02/2024").sum(), (
    "Urutkan teksnya, simpan yang terakhir, lalu hitung entri Februari."
)

# %% solution="tanggal-teks" caption="Teks diurutkan huruf demi huruf, sehingga 28/02 dianggap lebih akhir daripada 05/03. Jumlah barisnya tetap benar, tetapi semua daerah itu kini tercatat tanpa kemiskinan."
salah = mentah.sort_values("entri")
salah = salah.drop_duplicates("kode", keep="last")
n_usang = (salah["entri"] == "28/02/2024").sum()
print(n_usang, "dari", len(salah), "daerah")

# %% source="no"
assert n_usang == 40 and len(salah) == len(data), "umum: entri usang"

# %% [markdown]
# **2. Format baru.** Kiriman berikutnya menulis persentase seperti di bawah ini. Ubah `kiriman`
# menjadi *Series* angka bernama `persen`, dengan panjang dan urutan yang sama. Penanda `-` dan nilai
# di luar rentang 0 sampai 100 harus menjadi `NaN`.

# %%
kiriman = pd.Series(["12,5%", "7 %", " 0", "100%", "-", "999", "-3%"])

# %% exercise="ke-persen"
persen = kiriman  # ganti baris ini

# %% check="ke-persen"
assert np.shape(persen) == (7,), "Kosongkan selnya, jangan dibuang."
assert list(pd.Series(persen).iloc[:4].fillna(-1)) == [
    12.5,
    7,
    0,
    100,
], "Buang % dan spasi, ganti koma, lalu ubah tipenya. 0 dan 100 sah."
assert pd.Series(persen).iloc[4:].isna().all(), (
    "Penanda dan nilai di luar kedua batas harus menjadi NaN."
)

# %% solution="ke-persen" caption="Tanda minus hanya menjadi penanda jika berdiri sendiri. Kalau semua tanda minus dihapus, nilai negatif yang mustahil akan berubah menjadi positif."
tulisan = kiriman.str.replace("%", "").str.strip()
tulisan = tulisan.mask(tulisan == "-")
persen = tulisan.str.replace(",", ".").astype(float)
persen = persen.where(persen.between(0, 100))
print(persen.tolist())

# %% [markdown]
# **3. Provinsi yang belum dikenal.** Daerah yang bertetangga cenderung mirip. Dua digit pertama
# kode daerah menunjukkan provinsinya. Dengan `GroupKFold`, tempatkan setiap provinsi utuh dalam
# satu lipatan. Kelompok tiap baris diberikan lewat argumen `groups` pada `cross_val_predict`, dan
# kode daerahnya ada di `X_latih.index`. Pakai `GroupKFold(5, shuffle=True, random_state=42)` dan
# model dengan wilayah, lalu simpan peluang hasil `cross_val_predict` pada data latih dalam
# `p_provinsi`. Apakah AP-nya masih mengungguli pembanding satu kolom?

# %% exercise="provinsi"
p_provinsi = skor["+ wilayah"]  # ganti baris ini

# %% check="provinsi"
assert np.shape(p_provinsi) == (len(y_latih),), (
    "Perlu satu peluang kelas 1 untuk setiap daerah di data latih."
)
acuan = cross_val_predict(
    buat_model(["wilayah"]),
    X_latih,
    y_latih,
    groups=X_latih.index.str[:2],
    cv=GroupKFold(5, shuffle=True, random_state=42),
    method="predict_proba",
)[:, 1]
assert np.allclose(p_provinsi, acuan, atol=0.01), (
    "Periksa cv, method, dan groups. Kode daerah ada di X_latih.index."
)

# %% solution="provinsi" caption="Dengan lipatan ini, AP turun sampai di bawah pembanding satu kolom ketika model tidak boleh belajar dari provinsi yang sama. Pada pembagian lain, penurunannya kadang nyaris tidak ada, tetapi model tetap tidak unggul jauh atas pembanding itu. Untuk provinsi yang belum disurvei sama sekali, model kita belum terbukti lebih berguna daripada urutan sederhana itu."
p_provinsi = cross_val_predict(
    buat_model(["wilayah"]),
    X_latih,
    y_latih,
    groups=X_latih.index.str[:2],
    cv=GroupKFold(5, shuffle=True, random_state=42),
    method="predict_proba",
)[:, 1]
ap_acak = hitung_ap(y_latih, skor["+ wilayah"])
ap_provinsi = hitung_ap(y_latih, p_provinsi)
ap_satu = hitung_ap(y_latih, skor["satu kolom"])
print(f"lipatan acak {ap_acak:.2f}")
print(f"per provinsi {ap_provinsi:.2f}")
print(f"satu kolom   {ap_satu:.2f}")

# %% source="no"
assert ap_provinsi < ap_acak, "teks: AP turun"
assert ap_provinsi < ap_satu + 0.1, "umum: tidak unggul jauh"
assert ap_provinsi < ap_satu, "teks: di bawah satu kolom"
assert X_latih.index.str[:2].nunique() <= 34, "teks: kode provinsi"

# %% [markdown]
# **4. Siapa yang terlewat?** Dengan prediksi validasi silang dan `ambang`, hitung *recall* di setiap
# wilayah yang mempunyai sampel positif. Simpan sebagai *Series* `recall_wilayah`, dengan nama
# wilayah sebagai indeksnya. Apakah target 80% tercapai secara merata?

# %% exercise="per-wilayah"
recall_wilayah = pd.Series(dtype=float)  # ganti baris ini

# %% check="per-wilayah"
tempat = X_latih.loc[y_latih == 1, "wilayah"].to_numpy()
for w in set(tempat):
    assert w in recall_wilayah, f"Wilayah {w} belum ada di indeks."
    r = (skor["+ wilayah"][y_latih == 1][tempat == w] >= ambang).mean()
    assert abs(recall_wilayah[w] - r) < 0.01, (
        "Recall dihitung dari sampel positif saja, dengan ambang kita."
    )

# %% solution="per-wilayah" caption="Tidak merata. Daerah berkemiskinan tinggi di Papua ditemukan, sedangkan yang di Jawa dan Bali kebanyakan terlewat. Listrik di sana sudah meluas, jadi fitur andalan kita tidak menandainya. Perhatikan juga betapa sedikit sampel di beberapa wilayah."
ketemu = pd.Series(positif >= ambang)
asal = X_latih.loc[y_latih == 1, "wilayah"].to_numpy()
recall_wilayah = ketemu.groupby(asal).mean()
cacah = ketemu.groupby(asal).size()
per_wilayah = pd.DataFrame({"positif": cacah, "recall": recall_wilayah})
print(per_wilayah.round(2))

# %% source="no"
assert per_wilayah.loc["papua", "recall"] > 0.95, "teks: Papua"
assert per_wilayah.loc["java-bali", "recall"] < 0.5, "teks: Jawa-Bali"
jawa = X_latih[(y_latih == 1) & (X_latih["wilayah"] == "java-bali")]
assert jawa["tanpa_listrik"].max() < 2, "teks: listrik sudah meluas"

# %% [markdown]
# ## Referensi Resmi
#
# - [`read_csv`](https://pandas.pydata.org/docs/reference/api/pandas.read_csv.html): argumen untuk
#   membaca berbagai bentuk CSV.
# - [Pipelines and composite estimators](https://scikit-learn.org/stable/modules/compose.html):
#   `Pipeline` dan `ColumnTransformer`.
#
# Indikator sosial disusun oleh Nasution, Kurniawan, dan Caraka; wilayah dan koordinat berasal dari
# QuaRCS Lab. Lihat [Sumber Data](../sumber-data.md). Salah ketik, duplikat, dan tanggal dalam
# praktikum ini adalah tambahan kita dan tidak ada dalam data aslinya.
