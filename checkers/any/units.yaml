# The units that the rules `units` and `numbers` know, by their CLDR names. CLDR gives each language's words for them.
#   size:  in the first unit of its kind
#   words: what CLDR lacks, for any language. A word may stand under several units, and then means any of them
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
  digital-megabyte: {size: 1000000, words: [MB, MiB, mb, Mb, メガ, 兆]}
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
  frequency-hertz: {size: 1, words: [Hz]}
  frequency-kilohertz: {size: 1000, words: [kHz]}
  frequency-megahertz: {size: 1000000, words: [MHz]}
  frequency-gigahertz: {size: 1000000000, words: [GHz]}
# By ISO code. One stands for all that share its name: USD for every dollar. Chinese 元 and 块 serve for any money.
currencies:
  USD: [$, US$, dollar, dollars, Dollar, bucks, dólar, dólares, dollari, доллар, долларов, dolar, ドル, 美元, 美金, 加元, 澳元, 港元, 港币, 刀, 달러, डॉलर, دولار, 块, 塊]
  EUR: [€, euro, euros, Euro, евро, avro, ユーロ, 欧元, 歐元, 유로]
  GBP: [£, pound, pounds, quid, Pfund, livre, livres, libra, libras, sterline, фунт, фунтов, ポンド, 英镑, 英鎊, 镑, 파운드]
  JPY: [¥, ￥, yen, Yen, yens, yenes, иен, 円, 日元, 日圆, 日圓, 日币, 엔]
  CNY: [¥, ￥, RMB, yuan, Yuan, yuans, yuanes, renminbi, юаней, 元, 块, 塊, 人民币, 人民元, 위안]
  KRW: [₩, won, Won, wons, ウォン, 韩元, 韓元, 원]
  INR: [₹, Rs, Rs., rupee, rupees, Rupien, roupies, ルピー, 卢比, रुपये, रुपए]
  RUB: [₽, ruble, rubles, rouble, roubles, Rubel, руб, рубля, рублей, ルーブル, 卢布]
  CHF: [Franken, francs, フラン, 法郎]
