# %% [markdown]
# # Praktikum Tanpa Label: Memetakan Akses Layanan Dasar
#
# Bayangkan Anda membantu tim yang merancang program listrik, sanitasi, dan air. Satu program untuk
# seluruh Indonesia terlalu kasar, tetapi satu program untuk setiap daerah tidak mungkin dikelola.
# Tim itu sanggup menangani tiga sampai lima paket. **Bagaimana kabupaten dan kota sebaiknya
# dikelompokkan menurut akses layanannya, dan seberapa jauh pembagian itu dapat dipercaya?**
#
# Bekal kita adalah Bab [K-Means](../tanpa-label/k-means.md) dan Bab
# [Klasterisasi Hierarkis dan DBSCAN](../tanpa-label/hierarki-dbscan.md). Indikatornya berasal dari
# tabel yang kita ringkas di Bab [Principal Component Analysis](../tanpa-label/pca.md). Urutan
# kerjanya dapat Anda tiru untuk tabel sendiri.
#
# ## Memilih Kolom { #memilih-kolom }
#
# Pertanyaannya tentang layanan, jadi hanya tiga kolom yang menjadi fitur: persentase tanpa listrik,
# tanpa saluran pembuangan, dan pengguna air leding. Arti itu kita baca dari nama kolomnya, sebab
# berkasnya tidak disertai definisi rinci. Kemiskinan dan PDRB sengaja disisihkan untuk memeriksa
# hasil. Nama, koordinat, dan PDRB daerah kita ambil dari tabel kedua. Karena
# [kekeliruan dalam tabel itu](../sumber-data.md#kabupaten), enam daerah mendapat nama atau PDRB per
# kapita yang salah. Ketiga fitur kita tidak terpengaruh.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.cluster import DBSCAN, AgglomerativeClustering, KMeans
from sklearn.metrics import (
    adjusted_rand_score,
    davies_bouldin_score,
    silhouette_samples,
    silhouette_score,
)
from sklearn.preprocessing import StandardScaler

# %%
kolom = {
    "NOELECTRIC": "tanpa listrik",
    "NOSEWER": "tanpa saluran",
    "TAPWATER": "air leding",
}
fitur = list(kolom.values())
sovi = pd.read_csv("data/kerentanan/sovi_data.csv")
wilayah = pd.read_csv("data/kabupaten/pdrb_kabupaten.csv")
daerah = sovi.rename(columns=kolom).merge(
    wilayah, left_on="DISTRICTCODE", right_on="KDJ", validate="1:1"
)
print(f"{len(daerah)} dari {len(wilayah)} daerah")
print(f"{daerah[fitur].isna().sum().sum()} nilai hilang")

# %% alt="Tiga histogram. Persentase tanpa listrik menumpuk di dekat nol dengan ekor panjang; dua indikator lain lebih menyebar." caption="Kebanyakan daerah hampir seluruhnya berlistrik, tetapi ekornya sangat panjang."
fig, panel = plt.subplots(3, 1, figsize=(4.8, 5), sharex=True)
for ax, nama in zip(panel, fitur):
    ax.hist(daerah[nama], bins=range(0, 101, 5))
    ax.set(title=nama, ylabel="daerah")
panel[2].set(xlabel="persen")
plt.show()

# %% source="no"
listrik = daerah["tanpa listrik"]
assert listrik.median() < 1 < 90 < listrik.max(), "teks: ekor panjang"
assert len(wilayah) - len(daerah) == 3, "teks: tiga daerah tidak ada"
beda_ = daerah["POPULATION"] - daerah["POP2017"]
induk_ = daerah["District_name"].isin(["Buton", "Muna"])
anak_ = wilayah[~wilayah["KDJ"].isin(daerah["KDJ"])]
assert beda_[induk_].sum() == anak_["POP2017"].sum(), "teks: di induk"

# %% [markdown]
# Tiga daerah hasil pemekaran tidak ada dalam tabel indikator; penduduknya masih dihitung dalam
# kabupaten induk. Hal seperti itu perlu disebut dalam laporan. Median persentase
# tanpa listrik hanya `{python} listrik.median():.1f`, tetapi yang tertinggi mencapai
# `{python} listrik.max():.0f`. Ekor itu tidak kita buang atau mampatkan, sebab daerah-daerah itulah
# yang paling dicari tim. Kita cukup melakukan standardisasi agar ketiga layanan setara.
#
# ## Menentukan Banyaknya Segmen { #banyak-segmen }
#
# Selain siluet dan DBI, catat ukuran klaster terkecil. Paket untuk dua atau tiga daerah saja tidak
# layak dirancang tersendiri.

# %%
Z = StandardScaler().fit_transform(daerah[fitur])


def latih(X: np.ndarray, k: int) -> KMeans:
    return KMeans(k, n_init=30, random_state=42).fit(X)


calon, baris = {}, []
for k in range(2, 7):
    nomor = latih(Z, k).labels_
    calon[k] = nomor
    siluet = silhouette_score(Z, nomor)
    dbi = davies_bouldin_score(Z, nomor)
    baris.append([k, siluet, dbi, np.bincount(nomor).min()])

judul = ["k", "siluet", "DBI", "terkecil"]
mutu = pd.DataFrame(baris, columns=judul).set_index("k")
mutu.round(2)

# %% source="no"
s_, d_ = mutu["siluet"], mutu["DBI"]
assert s_.idxmax() == d_.idxmin() == 2, "teks: k = 2 terbaik"
assert 0 < s_[3] - s_[4] < 0.04 < s_[4] - s_[5], "teks: 3 dan 4 dekat"
assert 0 < d_[4] - d_[3] < 0.04 < d_[5] - d_[4], "teks: DBI juga"
assert np.bincount(calon[2]).max() > 0.9 * len(Z), "teks: raksasa"

# %% [markdown]
# Dua klaster mendapat skor terbaik, tetapi hanya memisahkan `{python} mutu.loc[2, "terkecil"]` daerah
# dari semua yang lain. Di dalam rentang yang diminta tim, tiga klaster sedikit lebih baik daripada
# empat, dan lima jelas lebih buruk. Kita coba empat, lalu melihat apakah segmen tambahannya
# menuntut program yang berbeda. Percobaan pertama di akhir halaman memeriksa pilihan ini.
#
# ## Menguraikan Segmen { #profil }
#
# Agar tidak bergantung pada nomor dari `KMeans`, segmen kita beri huruf A sampai D, urut dari
# rata-rata persentase tanpa listrik yang terendah. Pasangan nomor dan huruf dibuat dengan
# `dict(zip(...))`. Karena sebarannya berekor panjang, profilnya memakai median. Diagram kotak (*box
# plot*) sesudahnya memperlihatkan sebaran di dalam tiap segmen.

# %%
rata = daerah["tanpa listrik"].groupby(calon[4]).mean()
huruf = dict(zip(rata.sort_values().index, "ABCD"))
hasil = daerah.assign(segmen=[huruf[c] for c in calon[4]])

kelompok = hasil.groupby("segmen")
profil = kelompok[fitur].median()
profil["daerah"] = kelompok.size()
profil["juta jiwa"] = kelompok["POPULATION"].sum() / 1e6
profil.T.round().astype(int)

# %% alt="Tiga panel diagram kotak untuk segmen A sampai D. Segmen A menonjol pada air leding, C pada tanpa saluran, dan D pada tanpa listrik." caption="Kotak memuat separuh daerah yang di tengah, dan garis di dalamnya adalah median. Median saja menyembunyikan keragaman di dalam segmen."
fig, panel = plt.subplots(3, 1, figsize=(4.8, 5.6), sharex=True)
for ax, nama in zip(panel, fitur):
    isi = [bagian[nama] for _, bagian in kelompok]
    ax.boxplot(isi, flierprops={"markersize": 3})
    ax.set(title=nama, ylabel="persen", ylim=(-5, 105))
panel[2].set_xticks([1, 2, 3, 4], list("ABCD"))
panel[2].set(xlabel="segmen")
plt.show()

# %% source="no"
l_, s_, a_ = (profil[f] for f in fitur)
assert a_["A"] > 50 and (a_[["B", "C", "D"]] < 15).all(), "teks: leding"
assert (l_[["A", "B"]] < 1).all() and l_["C"] < 10, "teks: listrik"
assert l_["D"] > 50 and s_["D"] > 50 and a_["D"] < 1, "teks: segmen D"
assert 30 < s_["C"] < 37 and s_["B"] < 15, "teks: sekitar sepertiga"
assert profil.loc["B", "daerah"] > len(Z) / 2, "teks: B terbesar"

# %% [markdown]
# Keempat segmen dapat diberi nama menurut layanannya.
#
# - **A, jaringan relatif lengkap.** Listrik hampir merata, dan air leding lazim dipakai.
# - **B, berlistrik tetapi jarang berleding.** Lebih dari separuh daerah termasuk di sini.
# - **C, saluran pembuangan terbatas.** Listrik umumnya tersedia, tetapi median persentase tanpa
#   saluran sekitar sepertiga.
# - **D, ketiga layanan terbatas.** Median persentase tanpa listrik mencapai
#   `{python} profil.loc["D", "tanpa listrik"]:.0f`.
#
# Nama seperti "maju" dan "terbelakang" kita hindari. Keduanya menilai orang, sedangkan yang kita ukur
# adalah layanan. Berhati-hatilah pula dengan segmen B: tidak memakai leding belum tentu kekurangan air
# bersih, sebab sumur dan air kemasan tidak tercakup dalam fitur kita. Nama itu pun hanya menggambarkan
# median. Di salah satu anggota B, persentase tanpa listrik mencapai
# `{python} kelompok["tanpa listrik"].max()["B"]:.0f`.
#
# ## Memeriksa dengan Kolom Lain { #kolom-lain }
#
# Letak, kemiskinan, dan PDRB tidak ikut membentuk segmen. Jika ketiganya berbeda antarsegmen, segmen
# kita menangkap sesuatu yang lebih luas daripada ketiga fiturnya.

# %% alt="Peta titik empat segmen. Segmen B tersebar luas, segmen C banyak di luar Jawa, dan segmen D berkumpul di Papua." caption="Satu titik mewakili satu daerah, berapa pun luas dan penduduknya."
gaya = {"A": "C0s", "B": "C2o", "C": "C1^", "D": "C4D"}
fig, ax = plt.subplots(figsize=(4.8, 2.4))
for segmen, bagian in kelompok:
    x, y = bagian["X"], bagian["Y"]
    lapis = 1 if segmen == "B" else 2  # B di belakang
    ax.plot(x, y, gaya[segmen], ms=3, mew=0, zorder=lapis, label=segmen)
ax.set(aspect="equal", xlabel="bujur", ylabel="lintang")
fig.legend(loc="outside upper center", ncols=4, markerscale=2.5)
plt.show()

# %%
kota = hasil["KDJ"] % 100 > 70  # kode kota berakhiran 71 ke atas
luar = pd.DataFrame(
    {
        "miskin (%)": kelompok["POVERTY"].median(),
        "PDRB (juta)": kelompok["RGDPPC2017"].median() / 1000,
        "kota (%)": 100 * kota.groupby(hasil["segmen"]).mean(),
    }
)
luar.T.round().astype(int)

# %% source="no"
asal_d = hasil.loc[hasil["segmen"] == "D", "Region"].value_counts()
papua = (hasil["Region"] == "Papua").sum()
assert luar["miskin (%)"].is_monotonic_increasing, "teks: miskin naik"
assert luar["PDRB (juta)"].is_monotonic_decreasing, "teks: PDRB turun"
assert luar.loc["A", "kota (%)"] > 50, "teks: A kebanyakan kota"
assert set(asal_d.index) == {"Papua", "Nusa Tenggara"}, "teks: asal D"
assert asal_d["Papua"] < papua / 2, "teks: kebanyakan Papua bukan D"

# %% [markdown]
# Dari A ke D, median kemiskinan naik dan median PDRB per kapita turun. Segmen A kebanyakan berupa kota.
# Di segmen D, `{python} asal_d["Papua"]` daerah berada di Papua dan sisanya di Nusa Tenggara. Namun,
# wilayah Papua memiliki `{python} papua` daerah dalam tabel ini, dan kebanyakan masuk segmen lain.
# Membagi program menurut pulau akan melewatkan perbedaan itu. Tabel ini juga tidak menjawab apakah
# layanan yang terbatas menyebabkan kemiskinan atau sebaliknya.
#
# ## Seberapa Kukuh Pembagiannya? { #kestabilan }
#
# Segmen yang berubah total ketika beberapa daerah tidak terdata tidak layak menjadi dasar anggaran.
# Kita ulangi standardisasi dan K-Means 20 kali, setiap kali dengan 80% daerah yang diundi dan *seed*
# yang berbeda. Setiap model lalu menempatkan semua daerah, dan hasilnya dibandingkan dengan segmen
# kita.

# %%
rng = np.random.default_rng(42)
X = daerah[fitur].to_numpy()
ari = []
for seed in range(20):
    ikut = rng.permutation(len(X))[: int(0.8 * len(X))]
    skala = StandardScaler().fit(X[ikut])
    model = KMeans(4, n_init=10, random_state=seed)
    model.fit(skala.transform(X[ikut]))
    nomor = model.predict(skala.transform(X))
    ari.append(adjusted_rand_score(calon[4], nomor))
print(f"ARI median   {np.median(ari):.2f}")
print(f"ARI terendah {min(ari):.2f}")

# %% [markdown]
# Pemeriksaan kedua mengganti metodenya. Baris tabel berikut adalah segmen kita, dan kolomnya adalah
# klaster Ward yang diberi huruf dengan aturan yang sama.

# %%
ward = AgglomerativeClustering(4).fit_predict(Z)
rata_ward = daerah["tanpa listrik"].groupby(ward).mean()
huruf_ward = dict(zip(rata_ward.sort_values().index, "abcd"))
banding = hasil.assign(ward=[huruf_ward[c] for c in ward])
pd.crosstab(banding["segmen"], banding["ward"])

# %% source="no"
pindah = banding["segmen"].str.lower() != banding["ward"]
pas = silhouette_samples(Z, calon[4])
assert np.median(ari) > 0.85, "umum: biasanya hampir sama"
assert (~pindah[banding["ward"] == "d"]).all(), "teks: d bagian dari D"
assert 0.05 < pindah.mean() < 0.2, "teks: sebagian pindah"
assert np.median(pas[pindah]) < np.median(pas[~pindah]) / 2, "teks: s"

# %% [markdown]
# Pengurangan data biasanya hanya sedikit mengubah pembagian. Pergantian metode memindahkan
# `{python} pindah.sum()` daerah. Median siluet daerah yang pindah hanya
# `{python} np.median(pas[pindah]):.2f`, sedangkan pada daerah yang tetap
# `{python} np.median(pas[~pindah]):.2f`. Jadi, yang berpindah terutama daerah di perbatasan segmen.
# Segmen D pun terkena: Ward hanya mempertahankan `{python} (banding["ward"] == "d").sum()` anggotanya.
# Keempat ciri itu muncul pada kedua metode, tetapi keanggotaan satu daerah bisa berubah.
#
# ## Kesimpulan { #kesimpulan }
#
# Kita mengusulkan empat segmen dari K-Means pada tiga indikator yang distandardisasi, dengan siluet
# `{python} mutu.loc[4, "siluet"]:.2f` dan DBI `{python} mutu.loc[4, "DBI"]:.2f`. Segmen D hanya
# memuat `{python} profil.loc["D", "daerah"]` daerah, tetapi memerlukan ketiga layanan sekaligus.
# Segmen C, dengan sekitar `{python} profil.loc["C", "juta jiwa"]:.0f` juta penduduk, adalah calon
# utama program sanitasi. Segmen B perlu diperiksa sumber airnya sebelum diberi program.
#
# Hasil ini adalah bahan belajar. Datanya tidak menggambarkan keadaan hari ini, angka kabupaten
# menyembunyikan perbedaan antardesa, dan setiap daerah berbobot sama berapa pun penduduknya. Keputusan
# untuk satu daerah harus kembali pada indikator daerah itu sendiri.
#
# Di Bagian [Jaringan Saraf](../jaringan-saraf/index.md), kita kembali ke data berlabel, dengan model
# yang mempelajari sendiri fitur untuk menebaknya.
#
# ## Coba Sendiri { #coba-sendiri }
#
# **1. Tiga segmen saja.** Silangkan segmen A sampai D dengan `calon[3]`. Perbedaan apa yang hilang
# jika kita menuruti skor dan memilih tiga?

# %% solution="tiga" caption="Dengan tiga klaster, sebagian besar segmen C dilebur dengan B. Skornya sedikit lebih baik, tetapi kelompok yang terutama memerlukan sanitasi tidak terlihat lagi."
rata_tiga = daerah["tanpa listrik"].groupby(calon[3]).mean()
tiga = rata_tiga.rank().astype(int).loc[calon[3]].to_numpy()
lebur = pd.crosstab(hasil["segmen"], tiga, colnames=["k = 3"])
print(lebur.to_string())

# %% source="no"
assert lebur.loc["B"].idxmax() == lebur.loc["C"].idxmax(), "teks: lebur"
assert lebur.loc["C"].max() > 0.7 * lebur.loc["C"].sum(), "teks: C"

# %% [markdown]
# **2. Contoh untuk laporan.** Untuk setiap segmen, cari anggota yang paling dekat dengan sentroidnya
# dalam `Z`. Isilah `dict` bernama `wakil` dengan kode daerah itu, dari kolom `KDJ`.

# %% exercise="wakil"
wakil = {"A": 0, "B": 0, "C": 0, "D": 0}  # ganti baris ini

# %% check="wakil"
for huruf_ in "ABCD":
    ikut_ = (hasil["segmen"] == huruf_).to_numpy()
    kode_ = hasil["KDJ"].to_numpy()[ikut_]
    jauh_ = ((Z[ikut_] - Z[ikut_].mean(axis=0)) ** 2).sum(axis=1)
    assert wakil.get(huruf_) in list(kode_), (
        f"Wakil {huruf_} harus berupa KDJ salah satu anggotanya."
    )
    assert wakil[huruf_] == kode_[jauh_.argmin()], (
        "Ada anggota yang lebih dekat. Sudahkah jarak diukur pada Z?"
    )

# %% solution="wakil" caption="Anggota yang terdekat dengan sentroid adalah contoh khas segmennya. Kode daerah ikut dicetak karena kabupaten dan kota bisa bernama sama."
wakil = {}
for segmen, bagian in kelompok:
    anggota = Z[hasil["segmen"] == segmen]
    jarak = np.linalg.norm(anggota - anggota.mean(axis=0), axis=1)
    contoh = bagian.iloc[jarak.argmin()]
    wakil[segmen] = contoh["KDJ"]
    print(segmen, contoh["KDJ"], contoh["District_name"])

# %% [markdown]
# **3. Lupa menskalakan.** Tambahkan `POPULATION` sebagai fitur keempat dan jalankan K-Means tanpa
# standardisasi. Bandingkan hasilnya dengan segmen kita, lalu dengan klaster dari jumlah penduduk saja.

# %% solution="penduduk" caption="Ketiga indikator layanan tenggelam. Yang tersisa hanyalah pembagian menurut jumlah penduduk."
mentah = daerah[[*fitur, "POPULATION"]].to_numpy()
keliru = latih(mentah, 4).labels_
penduduk = latih(mentah[:, [3]], 4).labels_
ari_layanan = adjusted_rand_score(keliru, calon[4])
ari_penduduk = adjusted_rand_score(keliru, penduduk)
print(f"ARI dengan segmen layanan {ari_layanan:.2f}")
print(f"ARI dengan penduduk saja  {ari_penduduk:.2f}")

# %% source="no"
assert abs(ari_layanan) < 0.1 < 0.95 < ari_penduduk, "umum: penduduk"

# %% [markdown]
# **4. Adakah celah alami?** Jalankan DBSCAN pada `Z` dengan `eps=0.5` dan `min_samples=5`. Apakah
# keempat segmen muncul? Ke mana perginya segmen D?

# %% solution="dbscan" caption="Sebagian besar A, B, dan C menyatu, jadi batas ketiganya adalah potongan pada satu kerumunan. Segmen D dianggap derau. Membuang derau berarti membuang daerah yang paling memerlukan program."
rapat = DBSCAN(eps=0.5, min_samples=5).fit_predict(Z)
utama = np.bincount(rapat[rapat >= 0]).argmax()
letak = np.where(rapat == utama, "utama", "lain")
letak = np.where(rapat == -1, "derau", letak)
sebaran = pd.crosstab(hasil["segmen"], letak, colnames=["DBSCAN"])
print(sebaran.to_string())

# %% source="no"
porsi_ = sebaran.div(sebaran.sum(axis=1), axis=0)
assert (porsi_["utama"].iloc[:3] > 0.7).all(), "teks: A, B, C menyatu"
assert porsi_.loc["D", "derau"] == 1, "teks: D dianggap derau"

# %% [markdown]
# ## Referensi Resmi
#
# - [Clustering](https://scikit-learn.org/stable/modules/clustering.html): metode klasterisasi dan
#   ukuran mutunya di scikit-learn.
#
# Indikator sosial berasal dari paket `naspaclust` karya Nasution, Kurniawan, dan Caraka (GPL 3). Nama,
# koordinat, dan PDRB daerah berasal dari QuaRCS Lab (CC BY 4.0). Dalam tabel kedua itu, kode atau
# jumlah penduduk enam daerah tertukar. Segmennya tidak terpengaruh, tetapi nama atau PDRB per kapita
# keenamnya keliru sesudah penggabungan; lihat [Sumber Data](../sumber-data.md#kabupaten).
