# The units that the rules `units` and `numbers` know, by their CLDR names. CLDR gives each language's words for them.
#   size:  in the first unit of its kind
#   words: what CLDR lacks, for any language. A word may stand under several units, and then means any of them
#   cldr:  its name there, where CLDR puts it with units that it cannot be converted to
# A speed counts as its length, since many languages put “per hour” before the number.
format: 1
units:
  length-meter: {size: 1, words: [m, metre, metres, 米, 公尺, メートル, ㍍]}
  length-kilometer: {size: 1000, words: [km, kilometre, kilometres, kph, kmh, 公里, 千米, キロ, ㌔, ㎞]}
  length-centimeter: {size: 0.01, words: [cm, centimetre, centimetres, 厘米, 公分, センチ, ㌢, ㎝]}
  length-millimeter: {size: 0.001, words: [mm, millimetre, millimetres, 毫米, ミリ, ㍉, ㎜]}
  length-micrometer: {size: 0.000001, words: [µm, μm, um, micron, microns, ミクロン]}
  length-nanometer: {size: 0.000000001, words: [nm]}
  length-mile: {size: 1609.344, words: [mph, 英里, 哩, 迈]}
  length-yard: {size: 0.9144, words: []}
  length-foot: {size: 0.3048, words: [ft, 英尺, 尺]}
  length-inch: {size: 0.0254, words: [英寸, 寸, 吋, 型]}
  area-square-meter: {size: 1, words: [m², m2, ㎡, sqm, qm, square metre, square metres, 平方米, 平米, 平方公尺]}
  area-square-kilometer: {size: 1000000, words: [km², km2, square kilometre, square kilometres, square km, sq km, 平方千米, 平方キロ]}
  area-square-foot: {size: 0.0929, words: [ft², sq ft]}
  area-square-mile: {size: 2589988, words: []}
  area-hectare: {size: 10000, words: [ha]}
  area-acre: {size: 4046.86, words: []}
  volume-liter: {size: 1, words: [l, L, litre, litres, 升, 公升, ㍑]}
  volume-milliliter: {size: 0.001, words: [ml, mL, cc, millilitre, millilitres, 毫升, ミリ]}
  volume-cubic-meter: {size: 1000, words: [m³, m3, ㎥, cubic metre, cubic metres]}
  volume-gallon: {size: 3.785, words: []}
  volume-fluid-ounce: {size: 0.02957, words: [oz, ounce, ounces, オンス, 盎司]}
  volume-tablespoon: {size: 0.015, words: [tbsp, 汤匙, 大勺]}
  volume-teaspoon: {size: 0.005, words: [tsp, 茶匙, 小勺]}
  mass-gram: {size: 1, words: [g, 克, 公克, ㌘]}
  mass-kilogram: {size: 1000, words: [kg, kilo, kilos, Kilo, 公斤, 千克, キロ, ㌔, ㎏]}
  mass-milligram: {size: 0.001, words: [mg, ミリ]}
  mass-microgram: {size: 0.000001, words: [µg, μg, ug, mcg]}
  mass-tonne: {size: 1000000, words: [ton, tons, tonne, tonnes, 吨, 噸, トン, ㌧]}
  mass-pound: {size: 453.6, words: [lb, lbs]}
  mass-jin: {size: 500, words: [斤, jin, catty, catties]}
  mass-ounce: {size: 28.35, words: [oz]}
  digital-byte: {size: 1, words: [字节, 位元組]}
  digital-bit: {size: 0.125, words: [位]}
  digital-kilobyte: {size: 1000, words: [kB, KB, KiB, kb, Kb, キロ]}
  digital-megabyte: {size: 1000000, words: [MB, MiB, Mo, mb, Mb, メガ, 兆]}
  digital-megabit: {size: 125000, words: [Mb, Mbit, Mbps, メガ, 兆]}
  digital-gigabyte: {size: 1000000000, words: [GB, GiB, gb, Gb, ギガ]}
  digital-gigabit: {size: 125000000, words: [Gb, Gbit, Gbps, ギガ]}
  digital-terabyte: {size: 1000000000000, words: [TB, TiB]}
  temperature-celsius: {size: 1, words: [°C, ℃, ºC, ° C, °, 度, 도, degree, degrees, Grad, degrés, grados, градусов, градуса, Celsius, 摄氏度, 度C]}
  temperature-fahrenheit: {size: 1, words: [°F, ℉, ºF, ° F, °, 度, 도, degree, degrees, Grad, degrés, grados, градусов, градуса, Fahrenheit, 华氏度, 度F]}
  duration-second: {size: 1, words: [sec, secs, 秒]}
  duration-millisecond: {size: 0.001, words: [ms]}
  duration-microsecond: {size: 0.000001, words: [µs, μs]}
  duration-nanosecond: {size: 0.000000001, words: [ns]}
  duration-minute: {size: 60, words: [min, mins, 分]}
  duration-hour: {size: 3600, words: [hr, hrs, 个小时, 個小時, 个钟头, 个多小时]}
  duration-day: {size: 86400, words: [日, 天]}
  duration-week: {size: 604800, words: [週, 周, 个星期, 個星期, 星期, 个礼拜]}
  duration-month: {size: 2629800, words: [ヶ月, ヵ月, カ月, か月, ケ月, 箇月, 个月, 個月, 个多月]}
  duration-year: {size: 31557600, words: [周年, 週年, 岁, 歲, 歳]}
  duration-decade: {size: 315576000, words: []}
  duration-century: {size: 3155760000, words: []}
  power-watt: {size: 1, words: [W]}
  power-kilowatt: {size: 1000, words: [kW, キロ]}
  power-megawatt: {size: 1000000, words: [MW]}
  power-gigawatt: {size: 1000000000, words: [GW]}
  power-horsepower: {size: 740, words: [hp, PS, CV, 馬力, 马力]}
  energy-kilowatt-hour: {size: 3600000, words: [kWh, kilowatt hour, kilowatt hours, 度, 度电, 千瓦时]}
  energy-watt-hour: {size: 3600, words: [Wh, watt-hour, watt-hours, watt hours, Wattstunden, ワット時, 瓦时]}
  energy-kilojoule: {size: 1000, words: [kJ]}
  energy-kilocalorie: {size: 4184, words: [kcal, cal, calorie, calories, Kalorien, calorías, калорий, カロリー, 卡, 大卡, 卡路里, 칼로리]}
  voltage-volt: {size: 1, words: [V, В, 伏], cldr: electric-volt}
  voltage-kilovolt: {size: 1000, words: [kV, кВ, kilovolt, kilovolts, Kilovolt, キロボルト, 千伏]}
  current-ampere: {size: 1, words: [A, А, amp, amps], cldr: electric-ampere}
  current-milliampere: {size: 0.001, words: [mA, milliamps, 毫安], cldr: electric-milliampere}
  charge-milliampere-hour: {size: 1, words: [mAh, мАч, мА·ч, 毫安, 毫安时, ミリアンペア時]}
  resistance-ohm: {size: 1, words: [Ω, 欧], cldr: electric-ohm}
  pressure-bar: {size: 100000, words: [bar]}
  pressure-kilopascal: {size: 1000, words: [kPa]}
  pressure-hectopascal: {size: 100, words: [hPa, mbar, millibar, millibars]}
  pressure-megapascal: {size: 1000000, words: [MPa]}
  pressure-pound-force-per-square-inch: {size: 6895, words: [psi, PSI]}
  frequency-hertz: {size: 1, words: [Hz]}
  frequency-kilohertz: {size: 1000, words: [kHz]}
  frequency-megahertz: {size: 1000000, words: [MHz]}
  frequency-gigahertz: {size: 1000000000, words: [GHz]}
# By ISO code. A word under several codes, parted by spaces, means any of them. MXN stands for every peso, and SEK for every crown.
currencies:
  USD: [US$, U.S. dollars, 美元, 美金]
  CAD: [CA$, C$, 加元, 加币]
  AUD: [A$, 澳元, 澳币, 豪ドル]
  HKD: [HK$, 港元, 港币, 港幣]
  TWD: [NT$, 台币, 台幣, 元]
  USD CAD AUD HKD SGD NZD: [$, dollar, dollars, Dollar, bucks, dólar, dólares, dollari, доллар, долларов, dolar, ドル, 刀, 달러, डॉलर, دولار, 块, 塊]
  EUR: [€, euro, euros, Euro, евро, avro, ユーロ, 欧, 欧元, 歐元, 유로]
  GBP: [£, pound, pounds, quid, Pfund, livre, livres, libra, libras, sterline, фунт, фунтов, ポンド, 英镑, 英鎊, 镑, 파운드]
  JPY: [¥, ￥, yen, Yen, yens, yenes, иен, 円, 日元, 日圆, 日圓, 日币, 엔]
  CNY: [¥, ￥, RMB, yuan, Yuan, yuans, yuanes, renminbi, юаней, 元, 块, 塊, 人民币, 人民元, 위안]
  KRW: [₩, won, Won, wons, ウォン, 韩元, 韓元, 원]
  INR: [₹, Rs, Rs., rupee, rupees, Rupien, roupies, rupias, рупий, 루피, ルピー, 卢比, रुपये, रुपए]
  RUB: [₽, ruble, rubles, rublos, 루블, rouble, roubles, Rubel, руб, рубля, рублей, ルーブル, 卢布]
  CHF: [Franken, francs, フラン, 法郎]
  MXN: [peso, pesos, Peso, Pesos, песо, ペソ, 比索, 페소]
  BRL: [R$, reais, reales, réaux, реалов, レアル, 雷亚尔, 헤알]
  TRY: [₺, TL, lira, liras, lire, Lira, livres, лир, リラ, 里拉, 리라]
  PLN: [zł, zloty, zlotys, Zloty, Złoty, złotych, złote, злотых, ズウォティ, 兹罗提]
  SEK: [kr, krona, kronor, krone, kroner, Kronen, crowns, couronnes, coronas, Kč, korun, крон, クローナ, クローネ, 克朗]
  UAH: [₴, hryvnia, hryvnias, грн, гривен, гривень, フリヴニャ, 格里夫纳]
  ILS: [₪, shekel, shekels, Schekel, шекелей, シェケル, 谢克尔]
  THB: [฿, baht, Baht, บาท, バーツ, 泰铢, 泰銖, 바트]
  VND: [₫, dong, đồng, ドン, 越南盾]
  IDR: [Rp, rupiah, Rupiah, roupies, рупий, ルピア, 印尼盾, 루피아]
  AED: [dirham, dirhams, Dirham, درهم, ディルハム, 迪拉姆]
  SAR: [riyal, riyals, rial, rials, ريال, リヤル, 里亚尔]
# By language, a sign that may mean another currency there too.
local_signs:
  es: {$: MXN}
  pt: {$: BRL}
