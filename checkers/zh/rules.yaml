# Rules for translations into Chinese. docs/rules.md explains the keys.
# Patterns are written in simplified characters; `variants` makes each of them match its traditional forms too.
format: 1
variants:
  - 万萬 与與 专專 两兩 严嚴 个個 临臨 为為爲 举舉 么麼 义義 乐樂 乡鄉 买買 于於 亏虧 产產 亲親 亿億 仅僅 从從 们們
  - 仿彷 优優 会會 传傳 伦倫 体體 余餘 佛彿 关關 兴興 内內 册冊 写寫 军軍 冲衝 况況 净淨 准準 凉涼 减減 几幾 划劃
  - 则則 刚剛 删刪 别別 办辦 务務 动動 劲勁 劳勞 区區 华華 协協 单單 卖賣 占佔 卢盧 却卻 厉厲 双雙 发發 变變 叠疊
  - 只隻 台臺 号號 后後 吗嗎 听聽 启啟 员員 周週 响響 国國 图圖 场場 坏壞 块塊 声聲 处處 备備 够夠 头頭 夺奪 奖獎
  - 奥奧 孙孫 学學 实實 对對 寻尋 导導 将將 尔爾 尝嘗 尽盡儘 层層 布佈 带帶 帮幫 干幹乾 并並 广廣 应應 开開 张張 强強
  - 当當 录錄 总總 惨慘 惯慣 愿願 戏戲 托託 执執 扫掃 报報 拟擬 拥擁 挂掛 捡撿 换換 据據 摄攝 摆擺 数數 断斷 无無
  - 时時 显顯 晓曉 机機 条條 来來 极極 构構 栋棟 样樣 梦夢 没沒 涨漲 渐漸 游遊 滚滾 滤濾 潜潛 点點 烦煩 热熱 爱愛
  - 犹猶 独獨 环環 现現 画畫 监監 盖蓋 盘盤 着著 确確 礼禮 离離 种種 称稱 窝窩 笔筆 简簡 类類 系係 紧緊 纠糾 约約
  - 级級 纪紀 纵縱 线線 终終 绍紹 经經 绕繞 给給 绝絕 统統 继繼 续續 编編 缘緣 网網 罢罷 职職 联聯 胜勝 脸臉 致緻
  - 艺藝 节節 获獲 萨薩 虑慮 虚虛 虽雖 装裝 见見 视視 览覽 觉覺 触觸 计計 认認 讨討 让讓 议議 记記 讲講 许許 论論
  - 设設 证證 识識 试試 话話 该該 语語 误誤 说說 请請 诸諸 读讀 课課 谁誰 调調 谈談 谓謂 谦謙 贴貼 贵貴 资資 赛賽
  - 赞贊 赢贏 赶趕 趋趨 车車 转轉 较較 辆輛 辈輩 边邊 迁遷 过過 运運 还還 这這 进進 远遠 适適 选選 递遞 里裡裏 鉴鑑
  - 钢鋼 锈鏽 错錯 锡錫 长長 门門 问問 间間 闻聞 阁閣 阔闊 阳陽 阶階 陆陸 随隨 难難 项項 顺順 须須 顿頓 预預 领領
  - 颇頗 颗顆 题題 颠顛 飞飛 饱飽 馆館 驾駕 骂罵 骑騎 骗騙 鸣鳴 业業 东東 争爭 亚亞 伤傷 决決 击擊 医醫 卫衛 压壓 审審 届屆
  - 弃棄 归歸 恶惡 户戶 损損 满滿 纯純 组組 结結 罚罰 营營 袭襲 规規 评評 译譯 负負 责責 败敗 费費 赠贈 踪蹤 轮輪 轻輕
  - 达達 连連 迟遲 逊遜 释釋 钟鐘 顶頂 顾顧 毕畢 誉譽
parts:
  in-clause: '[^，。！？；：,!?;:]'
  in-sentence: '[^。！？!?]'
  end: '[，。！？；…～~,.!?;”」』"）)\s]|$'
  count: '[\d一二两三四五六七八九十百千万亿几半数]'
rules:
  - name: negation
    question: Is the negation expressed (不, 没, 未, 无, 别)?
    pattern:
      - '(?<!差|对|了|要|莫)不(?!过(?!是|去|来)|仅|但|管|论|错|久(?!留)|少|断|得不|得了|禁|由得|愧|妨|然|动产|锈钢|丹|列颠|好意思)'
      - '(?<=[对了要])不(?!起|多|然|过|仅|但|错|少|断)'
      - '(?<![淹沉埋出吞湮覆])没(?!收|落|错|准)'
      - '(?<!尚)未(?!来|婚[妻夫]|成年)|尚未'
      - '(?<![虚])无(?!论|数|线|锡|聊|人机|比|非|疑|产阶级)'
      - '(?<![特分区告识个类级性差鉴辨派离送道惜判甄永阔])别(?!人|的|处|墅|名|扭|致|称|具|样|国)'
      - '[并绝而]非|勿|甭|禁止|严禁|难以|否[认定]'
      - '缺[乏少]|拒绝|从未|毫无|绝非|并无|非(?=[法正官暴营])'
    # 是不是 asks and does not deny.
    reference: '(?<![差对了要莫得是有能会难]|难道{{in-clause}}{0,10})[不没](?![过仅但管论错久少断得禁愧妨然同安幸如收落已明时停止光只由知不]|关系|问题|想到|多久|好意思)(?!{{in-clause}}*[吗？?])|[尚并从]未|无法'
    good: [我不喝咖啡。, 他沒有來。, 问题尚未解决。, 别走！, 我对不上号。, 他们缺乏经验。]
    bad: [不过他来了。, 这本书不错，对不起。, 未来特别美好。, 洪水淹没了村子。, 无论多忙他都来。]
  - name: negation-bu
    grammar_item: negation with 不
    category: negation
    names: [negation with 不, 不による否定]
    question: Is a state, habit or intention negated with 不?
    pattern: '(?<!差)不(?!过|仅|但|管|论|错|久|少|断|得不|得了|禁|愧|妨|然|动产|锈钢|丹|列颠|好意思|(?<=对不)起)'
    mine: no
    good: [我明天不去。, 他不是学生。]
    bad: [我昨天没去。, 不过这个不错。]
  - name: negation-mei
    grammar_item: negation with 没
    category: negation
    names: [negation with 没, 没による否定, past negation, negated past, 過去の否定]
    question: Is an event that did not happen, or a lack, negated with 没 or 未?
    pattern: ['(?<![淹沉埋出吞湮覆])没(?!收|落|错|准)', '未(?!来|必|免|婚[妻夫]|成年)', '不曾|[并毫全]无']
    reference: '(?<![淹沉埋出吞湮覆有])没(?!收|落|错|准|关系|事|问题|办法|法)|[尚并从还]未'
    source:
      ja: 'まだ{{in-sentence}}*(?:[てで]い?(?:ない|ません|なく)|[てで]おらず)|[ただ]こと[がはも]?(?:な[いか]|ありません)|(?:[かがさたばまらわ]|[しえけめ来見])(?<!いら|分から|わから|知ら|なら|ら[れ])なかった|(?<!あり|でき|知り|分かり|わかり)ませんでした'
      en: '\b(?:did|has|have|had)(?: not|n''t)\b(?! (?:know|want|like|think|care|mean|need|seem|have to|matter|understand))|\b(?:have|has|had|''ve) never\b|\bnot yet\b'
    good: [我昨天没去。, 他還沒有回來。, 此事尚未决定。]
    bad: [我昨天不去。, 警察没收了刀。, 未来会更好。]
  - name: prohibition
    question: Is it a prohibition (不要, 别, 请勿, 禁止)?
    pattern:
      - '(?<!要)不要(?!紧|脸)|不[许准得可](?![不了确时思避能])|不能|不应|不该|勿|禁止|严禁|甭'
      - '(?<![特分区告识个类级性差鉴辨派离送道惜判甄永阔])别(?!人|的|处|墅|名|扭|致|称|具|样|国)'
    reference: '(?<![要我])不要(?!紧|脸|[了。！的])|不许|不准(?![确时备])|勿|禁止|严禁|(?<=^|[，。！？“「你请可万]|\s)别(?!人|的|处|墅)'
    good: [请勿吸烟。, 別碰它！, 不要迟到。]
    bad: [别人都走了。, 这个特别好。, 不要紧，我不得不去。]
  - name: double-negation
    question: Is the double negation kept (不得不, 不是不, 非…不可)?
    pattern: ['不[得能会可敢]不', '(?:不是|并非|未必)(?:不|没)', '(?<![南并是除])非(?!常|洲){{in-clause}}{1,10}不可', '[无莫]不', '没有{{in-clause}}{0,6}不', '不无']
    reference: '不[得能会可敢]不|(?<!是)不是[不没]|并非[不没]'
    # 必须 or a plain statement says the same.
    mine: no
    good: [我不得不去。, 他不是不想来。, 這件事非做不可。]
    bad: [我不去。, 这非常不可靠。]
  - name: perfective
    question: Is completion marked (了, 已经)?
    pattern:
      - '(?<![为除罢不得])了(?!解|不起|如指掌|结)'
      - '(?<=[成作因认以行称变改分删消清排切解拆获取赢夺懂记觉])[为除得]了'
      - '(?<![而不])已'
    # A bare verb tells of the past well enough. It is before an object that 了 is hard to do without.
    reference: '(?<![为除罢不得极算]|[持继]续|进行|达到|有|成为|度过)了(?![解不如结吧吗呢啊呀嘛啦哦之的])[\d\p{Han}]'
    source:
      ja: '(?:[っいしれめえきけ見来出]た|\p{Han}んだ)(?<!(?:[てで]い|だっ|あっ|かっ|でし|[てで]いまし|ありまし|思っ|思いまし)た)(?=[。」！]|$)'
      en: '\b(?:I|you|he|she|we|they|(?-i:[A-Z]\w+))(?: have| has|''ve)?{{adverbs}} (?!(?:said|had|knew|thought|felt|wanted|seemed|used|needed|liked|loved)\b)(?:{{regular}}|{{same-in-past}}|{{irregular}})\b'
    good: [我买了一本书。, 他已經到家。, 她成为了医生。]
    bad: [我了解他。, 为了健康，他每天跑步。, 除了他，谁都受不了。]
  - name: change-of-state
    question: Is the change of state marked (了 at the end, 变得, 起来)?
    pattern:
      - '(?<![为除罢不得极])了(?=[吗吧啊呢呀]?{{end}})'
      - '变[得成为]|成为|成了|起来|越来越|不再|啦|开始'
      - '变\p{Han}|逐渐|渐渐|日[益渐]|愈[发加]|越发|更加|当上|[转改]为'
    reference: '变得|变成|成了|成为了'
    good: [天气冷了。, 她變得很開朗。, 天色逐渐暗下来。]
    bad: [天气很冷。, 我真受不了。, 我买了书。]
  - name: experiential
    question: Is past experience marked (过, 曾经)?
    pattern:
      - '(?<![不通经超难度错透太越路跳穿渡胜放改罪好绕掠走转回，。！？\s]|^)过(?!去|程|来|于|度|分|年|节|敏|期|滤|渡|错|失|后|头|剩|量|多|夜|日子|得|着)'
      - '曾(?!孙|祖|先生|女士)|从[未没]'
    reference: '[去来看见听吃喝做学用读玩住到试想谈坐写]过(?!去|程|来|于|度|分|年|节|期|后|头|多|了)|听说过|曾经|从[未没]'
    good: [我去过北京。, 他曾經住在這裡。, 我从未见过他。]
    bad: [不过我要去北京。, 他通过了考试。, 这个过程很难过。]
  - name: progressive
    question: Is the action shown to be going on (正在, 在, 着, 呢)?
    pattern:
      - '正(?:在|于|忙)|(?<![真纠改修公端方反立])正{{in-clause}}{1,8}[着呢]'
      - '(?<![现存实所潜内自好旨])在(?:[看听说读写做吃喝玩等找想学打睡洗跑唱跳哭笑聊谈用搞干忙试]|下[雨雪]|工作|开[会车发]|进行|考虑|讨论|研究|准备|努力|休息|调查|寻|增|减|上[课班升涨]|发生|变|思考|计划|尝试|继续|不断|逐)'
      - '(?:还|一直|仍|仍然)在'
      - '{{durative}}'
      - '(?<![真纠改修公端反立])正(?![式常确是好义当面规如版])\p{Han}|(?<=[我你他她们都也又是])在(?![这那家哪])\p{Han}(?!{{in-clause}}{0,8}[上里中下时前后])(?<!在[北南东西])|[行设理查论发]中(?={{end}})|持续|继续'
    reference: '正在'
    good: [他正在吃饭。, 外面在下雨。, 孩子們在睡覺。, 警方正调查此案。, 系统维护处理中。]
    bad: [他在北京。, 现在学生很多。, 这个答案正确。, 这是正式的比赛。]
  - name: durative
    question: Is the lasting state marked with 着?
    pattern: '(?<![随接沿跟朝本显土执沉附衣睡不得名原编巨专论卓]|意味)着(?!急|名|作|陆|手|想|火|凉|迷|重|实|眼|装|称)'
    source:
      ja: '[てで](?:い[るたま]|あ[るりっ])|まま'
      en: '\b(?:wear|hold|sitt|stand|ly|hang|carry)ing\b|\b(?:wore|hung|stood|lay)\b'
    reference: '[坐站躺挂放写贴摆停开关亮拿抱背]着(?![急手想])|[穿戴]着(?![感打])'
    good: [门开着。, 牆上掛著一幅畫。]
    bad: [别着急。, 随着时间过去，他成了著名作家。, 效果顯著。]
  - name: future
    question: Is the future or a plan expressed (将, 会, 要, 打算)?
    pattern:
      - '(?<![武大名主麻上中少干老])将(?!军|领|士|近|棋|就)'
      - '(?<![社机议协学工国大员事展宴晚聚约误体理开年峰运唱布者览讨谈乐奥教商集总分]|大都)会(?!议|员|长|场|谈|计|面|见|话|馆|社|上)'
      - '(?<![重主需必只不想紧摘纪概次首])要(?!求|是|素|点|么|不)'
      - '打算|计划|准备|预[计定期]|拟|有望|定于|即将|将[于在会要]'
    reference: '即将|将[于在会要]|[就快]要|打算'
    good: [会议将于明天举行。, 明天會下雨。, 我打算去。, 我们都会去。]
    bad: [将军参加了会议。, 这是重要的机会。]
  - name: recent-past
    question: Is it said to have just happened (刚, 刚刚)?
    pattern:
      - '(?<![金阳])刚(?!好|强|果|毅|性|巧)|方才|才{{in-clause}}{1,6}(?:不久|没多久)'
      - '(?<=[\d月天日年周])才(?![能会是有])'
    reference: '刚刚|(?<![金阳])刚(?!好|强|果|毅|性|巧|才|开始)'
    good: [他刚到。, 我剛剛吃完。, 这台车上周才到。]
    bad: [大小刚好。, 他来自刚果。]
  - name: passive
    question: Is it a passive (被, 受到, 遭, 由)?
    pattern:
      - '(?<![棉植毛]|[床条盖叠])被(?!子|告|褥|窝|单|套|动|害[人者])'
      - '(?<![接忍感享承难好经])受(?:到|了|人|[邀骗])|[深备广饱颇]受|遭(?!遇)|挨[了打骂批]'
      - '[让叫]{{in-clause}}{1,8}给(?![我你他她您])\p{Han}'
      - '为{{in-clause}}{1,12}所(?!以|有|谓|在)'
      - '(?<![自理缘事经不根来])由(?!于|此|衷|来|得)'
      - '获[得准批评选释救刑赠]|得[到以](?=\p{Han}{2}{{end}})|[予加]以|当选|落网|遇[害袭刺]|受[伤损困阻罚审]|遭遇'
    # 被认为, 被称为 and their like have an everyday active or a topic sentence beside them.
    reference: '(?<![棉植毛]|[床条盖叠])被(?!子|告|褥|窝|单|套|动|害[人者]|迫|{{in-clause}}{0,8}(?:认为|[称视誉叫][为作做]|要求|告知|[说问用]|安排|设[计置]|放|写|记|期))'
    good: [他被老师批评了。, 這項提案遭到否決。, 蛋糕让弟弟给吃了。, 两名乘客获救。]
    bad: [他买了被子。, 被告接受了判决。, 由于下雨，植被很绿。]
  - name: causative
    question: Is it a causative (让, 使, 叫, 令)?
    pattern:
      - '(?<![转退谦忍礼出])让(?!步|座|位)'
      - '(?<![即大天假纵行公特])使(?!用|命|馆|者|劲|节)'
      - '(?<![命法司指禁口夏冬条政号])令(?!牌|和)'
      - '(?<![名喊尖大呼鸣惨吼])叫(?!做|作|声|喊|什么|醒)(?<![我他她]叫)\p{Han}{2}'
      - '导致|造成|引[起发]|逼|强迫'
      - '迫使|促使|要求|命令|允许|派'
    reference: '(?<![转退谦忍礼出])让(?!步|座|位|我们|我来|人)|使[得我你他她]|迫使'
    good: [妈妈让我洗碗。, 這個消息令人高興。, 老师叫他回答。, 老板要求他加班。]
    bad: [他使用电脑。, 即使是大使也得让步。, 我叫王明。]
  - name: disposal
    grammar_item: 把 sentences
    category: voice
    names: [ba construction, ba sentence, 把 construction, 把 sentence, disposal, 把字句, 把字结构, 把字結構, 把構文, 把字文, 処置文, 処置式, 处置式, 處置式]
    question: Is the object brought forward with 把 or 将?
    pattern:
      - '(?<![一两几这那每火拖车门扫\d三四五六七八九十])把(?!握|手(?!机|表|里|中|上|[伸举放洗])|柄|戏|关|守)'
      - '(?<![即必武大名主麻上中少干老终])将(?!军|领|士|近|棋|就|来|会|要|于|在|是|有|被|成为|继续|不){{in-clause}}{1,20}?[到在给成为作入进出至向回于上下开掉好]'
    reference: '(?<![一两几这那每火拖车门扫\d三四五六七八九十])把(?!握|手(?!机|表)|柄|戏|关|守){{in-clause}}{2}'
    source:
      ja: 'を{{in-sentence}}{0,15}[にへ]'
      en: '\b(?:put|plac|turn|hand|translat|mov|thr[eo]w|pour|hang|hung|stor|convert|divid|cut|pack|return)\w*\b[^.!?,]* (?:in|into|on|onto|to)\b'
    good: [请把门关上。, 他將文件交給了我。, 把书放在桌上。, 把手机给我。]
    bad: [他买了一把伞。, 我有把握。, 将来他将会到北京。]
  - name: comparison
    question: Is the comparison expressed (比, 更, 不如, 没有…那么)?
    pattern:
      - '(?<![无好攀卢])比(?!赛|如|例|率|分|喻|重|利时|特|方|基尼|萨|尔)'
      - '(?<![变三])更(?!新|改|换|正|衣|名|替)'
      - '不如|不及|没有?{{in-clause}}{1,10}[那这][么样]|[高低大小多少优好强快胜]于|较(?!量)|超过|胜过'
      - '比[起较]|相[比较]|[多少高低]出|[增减][加少长]|[上下][升降涨]|以[上下]|倍|与其|宁[可愿]|不亚于|逊[于色]|[早晚长短差]于|[一了]些(?={{end}})|一点(?={{end}})'
    reference: '(?<![无好攀卢对分同环伦])比(?!赛|如|例|率|分|喻|重|利时|特|方|基尼|萨|尔|较)|(?<![还倒])不如|更(?!新|改|换|正|衣|名|替|多|何况|不用|别)'
    source:
      en: '(?<!\b(?:no|any|once) )\b(?:more|less|better|worse|(?:{{graded}})er)\b(?! (?:than (?:\d|an? )|or less|and more|of|about|info\w*|details))|{{comparison.reference}}'
      ja: '{{comparison.reference}}|(?<![にお]|という)より(?=\p{Han}(?<!添))|の(?:ほう|方)が|もっと(?!も)|さらに(?=\p{Han}[いくしきめ])'
    good: [哥哥比我高。, 今天沒有昨天那麼熱。, 这个更便宜。, 产量是去年的两倍。]
    bad: [比赛开始了。, 比如更新软件。]
  - name: superlative
    question: Is it a superlative (最)?
    pattern:
      - '最(?!近|后|终|初)|[离距]{{in-clause}}{1,8}最近|再{{in-clause}}{1,4}不过|第一|首屈一指'
      - '顶[级尖]|首[位要选]|头号|榜首|冠军|空前|前所未有|[至极]为|之[最首冠]'
    reference: '最(?!近|后|终|初|好[不是别还先能]|[多少]\d|新)'
    good: [这是最高的山。, 离家最近的车站。, 他的成绩位居榜首。]
    bad: [最近他很忙。, 最後他來了。]
  - name: equality
    question: Is the likeness in degree expressed (跟…一样)?
    pattern:
      - '一样|(?<!不)相同|同样|差不多|相当于|一致|同等|一般(?=[的地高大]|{{end}})'
      - '相[当等仿近似]|持平|无异|不亚于|如同|同[一级]|[像如]{{in-clause}}{1,12}[那这][样么]|媲美'
    reference: '[跟和与同像]{{in-clause}}{1,15}(?:一样|相同)'
    good: [他跟我一样高。, 價格與去年相同。, 销量与去年持平。]
    bad: [他比我高。, 一般来说他很忙。]
  - name: proportion
    question: Is growth in step expressed (越…越, 越来越)?
    pattern:
      - '[越愈]{{in-sentence}}{1,15}[越愈](?!南|过)|日[益渐趋]|[愈越][发加]'
      - '随着'
    reference: '越(?!来越){{in-sentence}}{1,15}越(?!南|过)'
    good: [越学越有意思。, 天氣越來越冷。, 随着年龄增长，他温和了。]
    bad: [他越过了山。, 越南很热。]
  - name: excess
    question: Is excess expressed (太, 过于)?
    pattern:
      - '(?<![不老犹太])太(?!太|阳|平|空|子|郎|原|极|田|后|监)|过[于度分多量]|过[大小高低长短快慢早晚重]'
      - '过[头火早大]|过了头|[多晚迟]了(?={{end}})'
    reference: '(?<![不老犹太])太(?!太|阳|平|空|子|郎|原|极|田|后|监|好|棒)|过于'
    good: [这件衣服太贵了。, 他過於自信。, 玩笑开过头了。]
    bad: [太阳出来了。, 王太太不太忙。]
  - name: condition
    question: Is the condition expressed (如果, 要是, 只要, 的话)?
    pattern:
      - '如果|(?<![主只重需])要是|假[如若使设]|倘|(?<![宛仿])若(?!干|无其)|只要|一旦|万一|除非|如[有需遇无能不]'
      - '(?<![说讲他她你我人样])的话(?![题语])'
      - '只有{{in-sentence}}{1,20}才|否则|不然'
      - '(?<![成造迁早])就(?:[会能可要得]|不)'
      - '[的之]时候?[，,]|时[，,]|情况下|前提|条件|只需|一{{in-clause}}{1,12}就|(?<![成造迁早])就(?=[\p{Han}])(?![是业职任医读此算连])|(?<![方随即顺以轻简])便(?![利宜于])|(?<![原规准法否])则|(?<![例比不犹宛正譬假])如(?![何此今同下期])'
    reference: '如果|(?<![主只重需])要是|假如|倘若|只要|万一|除非'
    good: [如果下雨，我就不去。, 有時間的話來玩吧。, 你不来我就不走。, 下雨就取消。, 遇到问题时，请联系我们。]
    bad: [我听懂了他的话。, 主要是时间不够。, 还有若干问题。, 他就是老师。]
  - name: concession
    question: Is the concession expressed (虽然, 尽管, 即使)?
    pattern:
      - '虽|尽管|即[使便]|哪怕|就算|纵[然使]|无论|不[管论]|固然|{{contrast}}'
      - '仍|依[然旧]|还是|即令|再{{in-clause}}{1,8}也|不顾'
    reference: '虽|尽管|即[使便]|哪怕|就算|纵[然使]'
    good: [虽然很累，他还是去了。, 即使下雨也要去。, 儘管很貴，我還是買了。, 下着雨，他仍出门了。]
    bad: [因为很累，他没去。, 他尽力了。]
  - name: contrast
    question: Is the contrast expressed (但是, 可是, 却)?
    pattern:
      - '(?<!不)但(?!愿|凡)|可是|然而|(?<![冷退忘推])却|(?<=^|[\p{P}\s只])不过|反而|虽|尽管|[，。,]\s?(?:可(?![以能爱怕见惜])|而(?!且|已)|只是)'
      - '反倒|相反|倒是|而是|与此相[对反]|(?<![原规准法否])则|即[使便]|(?<=^|[\s“「；！？])(?:可(?![以能爱怕见惜])|而(?!且|已))|可惜|另一方面|仍然?|结果'
    reference: '(?<!不)但(?!愿|凡)|(?<=^|[\p{P}\s])可是|然而'
    good: [我想去，但是没时间。, 他來了，卻沒說話。, 不过我不同意。, 他没生气，反倒笑了。]
    bad: [他不但会唱歌，而且会跳舞。, 等水冷却。, 我说不过他。]
  - name: cause
    question: Is the cause or reason expressed (因为, 所以, 由于)?
    pattern:
      - '(?<![基])因(?!素|特网|子)|由于|所以|既然|于是|从而|导致|鉴于|缘故|多亏|得益于|以致|故而'
      - '为此|以至|造成|使得|出于|受{{in-clause}}{1,15}影响|毕竟|归功|幸亏|源于|引[起发]|致使|理由|之所以|缘于|(?<=[，。,])故(?![事乡障意])|结果'
    reference: '(?<!原)因[为此而]|由于|所以|既然'
    good: [因为下雨，比赛取消了。, 由於堵車，他遲到了。, 受台风影响，航班取消了。]
    bad: [下雨了，比赛继续。, 基因是一个因素。]
  - name: purpose
    question: Is the purpose expressed (为了, 以便)?
    pattern:
      - '(?<![因认成作以行称视变改分极较最更尤])为(?!什么|何|止|主|期|难|人)|以[便免求期防]|旨在|目的|好让|用[于来以]|免得|[，,]\s?以(?![及前后上下为])'
      - '以(?=[确防避保帮支提减实获满应便])|来(?=[确防避保帮支提减实获满解])|为的是|力[求争图]|意在|好(?=[让使叫])'
    reference: '(?<![因认成作以行称视变改分])为了|(?<![可难])以[便免](?![费利])|旨在'
    good: [为了健康，他每天跑步。, 請早點來，以便準備。, 他们修堤坝以保护村子。]
    bad: [他成为了医生。, 你为什么认为他对？]
  - name: sequence
    question: Is the order in time expressed (之前, 以后)?
    pattern:
      - '(?<![目当眼面向往提空])前(?![面方进往辈途景提台线])|(?<![最落背皇王今身幕])后(?![面方悔果台门退代者])|接着|先{{in-sentence}}{1,15}再'
      - '[然随而]后|完{{in-clause}}{0,8}[就再才]|了{{in-clause}}{1,8}[就再才]|经过|以来|事先'
    reference: '(?<![\d年天月周久时钟])\p{Han}{2}(?<![年天月周久时钟])[之以][前后]'
    good: [吃饭之前要洗手。, 下班後我去找你。, 吃完饭再走。]
    bad: [他站在前面。, 最后他很后悔。]
  - name: simultaneity
    question: Are the actions shown as simultaneous (一边…一边, 同时)?
    pattern:
      - '边{{in-sentence}}{1,20}边|一面{{in-sentence}}{1,20}一面|同时|{{durative}}'
      - '的时候|时[，,]|期间'
    reference: '一边{{in-sentence}}{1,20}一边|(?<![旁身这那海路河左右两周])边\p{Han}{1,4}边'
    good: [他一边走一边唱。, 她笑著說。, 走路的时候他在唱歌。]
    bad: [他站在一边。, 他吃完饭才走。]
  - name: addition
    question: Is the addition expressed (不仅…而且)?
    pattern:
      - '不[仅但只光单止]|除了?{{in-sentence}}{1,25}[还也外]|既{{in-sentence}}{1,20}[又也]|而且'
      - '[，,][还也]|并且|甚至|以及|同时'
    reference: '不[仅但光]'
    good: [他不仅会唱歌，还会跳舞。, 這裡既安靜又便宜。, 他会唱歌，也会跳舞。]
    bad: [他只会唱歌。, 既然来了就坐吧。]
  - name: restriction
    question: Is the restriction expressed (只, 仅)?
    pattern:
      - '(?<![不一两几这那每船\d三四五六七八九十])只(?!要|好)|(?<!不|不仅)仅|唯[一有独]|而已|罢了|(?<![人天刚方口])才(?!能|华|艺)|光是'
      - '不过是|无非|限[于定量]|专[门供]|单[单纯]|独[自有]|就[一这那两几]|除了|唯|惟'
    reference: '(?<![不一两几这那每船\d三四五六七八九十])只(?!要|好|是|不过|见|得)|(?<!不|不仅)仅|唯一'
    good: [我只有十块钱。, 僅限會員。, 优惠限于会员。]
    bad: [我有两只猫。, 他不仅聪明。]
  - name: ability
    question: Is ability or possibility expressed (能, 会, 可以, 无法)?
    pattern:
      - '(?<![可功性技智职节热核动体效本万全太阳])能(?!源|量|耗|级)|可以|[无没]法|没办法|得以|难以|(?<![许认宁])可(?![是能爱怕惜恶怜谓靠乐])(?=\p{Han})(?<![，。]可)|可(?=[用供在获从通见选享])'
      - '(?<![社机议协学工国大员事展宴晚聚约误体理开年峰运唱布者览讨谈乐奥教商集总分])会(?!议|员|长|场|谈|计|面|见|话|馆|社|上)|学会'
      - '{{potential-complement}}'
      - '不可能|没能|未能|不了|[很太]难|无[力从]|能力|足以|擅长|有办法|不得'
    reference: '能够|(?<![可功性技智职节热核动体效本万全只才])能(?!源|量|耗|级|力)|可以(?!说|的)|无法|(?<=[我你他她不也都]们?)会(?:游泳|开车|做[饭菜]|[弹唱跳画骑]|说\p{Han}[语文])'
    good: [他会游泳。, 我今天不能來。, 我听不懂。, 余额可随时提取。]
    bad: [这个功能很好。, 他可能参加会议。, 能源很贵。, 小猫很可爱。]
  - name: potential-complement
    category: complements
    names: [potential complement, 可能補語, 可能补语, 可能補语]
    question: Is there a potential complement (听得懂, 买不起)?
    pattern: '[看听找买吃做想记睡拿走跑说写读学搬放装赶受忍来进出回站坐用打离分认办猜付起穿关开喝管帮靠跟考爬举][得不](?:懂|到|见|完|了|起|动|清|着|住|下|上|出|来|去|及|惯|开|进|过来)'
    source: {ja: '{{ability}}|ない|ません', en: '{{ability}}'}
    mine: no
    good: [我听得懂。, 這麼貴，我買不起。]
    bad: [我不能听。, 对不起。]
  - name: degree-complement
    category: complements
    names: [degree complement, complement of degree, state complement, manner complement, 程度補語, 様態補語, 状態補語, 程度补语, 状态补语, 情态补语, 狀態補語]
    question: Is manner or degree given by a complement with 得 (跑得快)?
    pattern: '(?<![觉记获取值懂难显使晓赢博不心所免省舍认变求夺])得(?:很|非常|太|真|不[错好太快]|特别|十分|相当|这么|那么|比|更|最|挺|像|有点|[快慢好早晚多远高]|厉害|要命|漂亮|清楚|流利)'
    mine: no
    good: [他跑得很快。, 她唱得真好。]
    bad: [我觉得很好。, 他获得好成绩。]
  - name: result-complement
    category: complements
    names: [result complement, resultative complement, resultative, 結果補語, 结果补语]
    question: Is the result given by a complement (写完, 听懂, 找到)?
    pattern: '[看听找买吃做想记睡拿说写读学洗打弄摔喝用卖修关抓猜收办擦切撞扔忘](?:完|懂|到|见|好|错|住|掉|光|坏|破|碎|断|开|会|饱|醉|干净|清楚|明白)'
    mine: no
    good: [作业写完了。, 我聽懂了。]
    bad: [我写作业。, 他完全同意。]
  - name: direction-complement
    category: complements
    names: [directional complement, direction complement, 方向補語, 趋向补语, 趨向補語]
    question: Is the direction given by a complement (走进来, 拿出去)?
    pattern: '[走跑飞拿带搬送寄跳爬站坐掉放开传冲拉推抬扔游骑退逃赶流落滚捡取递]了?(?:[上下进出回过起]{{in-clause}}{0,5}[来去]|[来去进回])'
    mine: no
    good: [他走进教室来。, 請把書拿出去。]
    bad: [他在教室里走。, 他来了。]
  - name: obligation
    question: Is obligation or need expressed (必须, 应该, 得, 要)?
    pattern:
      - '(?<![胡触])须|应[该当]|(?<![反适回答供对相效响感呼顺])应(?![用对聘答付邀急])|不得不|(?<!军)需|务必|必要|只好|只得|只能|义务'
      - '(?<=[我你他她们还就都也总可非])[得该](?![到知出分了意奖])'
      - '(?<![重主只紧摘纪概次首想])要(?!求|是|素|点|么|不)'
      - '不[能该可]|理应|有责任|被迫|非得|不[用必]|无[需须]|最好|(?<![觉记获取值懂难显使晓赢博不心所免省舍认变求夺])得(?=[先去把要再好赶快想找做])'
    reference: '必须|应[该当]|不得不|务必|需要'
    good: [你必须去。, 我得走了。, 我們應該幫他。, 明天得去医院。]
    bad: [他的反应很快。, 他得到了重要的奖。]
  - name: permission
    question: Is permission expressed (可以, 允许)?
    pattern: '可以|[允准容]许|许可|可否|能否|(?<![可功性技智])能(?!源|量|力)|[行好]吗|不妨|没关系|也行|获准'
    reference: '可以(?!说)|(?<!请)允许'
    good: [这里可以拍照。, 我能進來嗎？]
    bad: [这里可能有人。, 他拍了照。]
  - name: desire
    question: Is the wish expressed (想, 希望, 愿意)?
    pattern:
      - '(?<![思理感梦幻联猜设回构料])想(?![法象像起到必出念]|不[到起出])|[希渴盼期]望|(?<!志)愿|期待|(?<![重主需必只紧])要(?!求|是|素|点|么)|恨不得|打算'
      - '梦想|向往|盼|欲|有意|意[愿图欲]|但愿|力争|立志|决心|争取|志在'
    reference: '(?<![思理感梦幻联猜设回构料心])想(?![法象像起到必出念想着了，]|不[到起出]|[你他她这那我])|希望'
    good: [我想去中国。, 她希望當醫生。, 她梦想成为飞行员。]
    bad: [这个想法很理想。, 我想起了他。]
  - name: conjecture
    question: Is it marked as a guess (可能, 也许, 好像, 吧)?
    pattern:
      - '(?<![尽不])可能|[也或兴]许|大概|恐怕|似乎|好像|看[起上]?[来去]|看样子|估计|说不定|想必|应该|貌似|(?<![酒网])吧|没准|或将|预计'
      - '觉得|认为|我[想猜看]|感觉|仿佛|像是|多半|八成|大约|未必|不一定|也未可知|有望|难道|莫非|怕是|肯定|一定|想来|显得|看着|或(?=[会有是因可])'
    reference: '(?<![尽不])可能(?!性)|[也或]许|恐怕|似乎|说不定|想必'
    good: [他可能不来了。, 也許會下雨。, 他是学生吧。, 他多半在家。]
    bad: [请尽可能早来。, 他在酒吧。]
  - name: hearsay
    question: Is it marked as hearsay (据说, 听说)?
    pattern:
      - '(?<![数证占收])据(?:说|悉|称|传|闻|了解)|(?<![数证占收依])据{{in-clause}}{0,20}(?:报道|报导|介绍|透露|统计|消息|说)|根据|听{{in-clause}}{0,8}说|[相]传|传[说闻言]|被认为|表示|(?<![名对简职])称(?![为作赞呼号])|说是'
      - '(?<![数证占收依])据(?![点为])|有人说|[人都]们?说|声称|指出|透露|显示|报道|获悉|说法'
    reference: '(?<![数证占收])据(?:说|悉|称|传|报道)|听说'
    good: [听说他结婚了。, 據報導，火已撲滅。, 有人说他搬走了。]
    bad: [他结婚了。, 这些数据说明了问题。]
  - name: simile
    question: Is the likeness expressed (像…一样, 仿佛)?
    pattern:
      - '(?<![图影画录偶肖雕头佛想摄群映])像(?!素)|仿佛|彷佛|[犹宛]如|如同|似的|好似|(?<!一)般|一样|类似'
      - '(?<![例比不假譬])如(?![果何此今下期有需])|好比|恰似|似乎|宛若|酷似|那样|之类'
    reference: '像{{in-clause}}{1,15}(?:一样|似的|一般|那样)|仿佛|[犹宛]如|如同'
    good: [她像花一样美。, 他彷彿睡著了。, 时间如流水。]
    bad: [这是他的画像。, 一般人都知道。]
  - name: request
    question: Is it a request (请, 麻烦, 能不能)?
    pattern:
      - '(?<![申邀聘宴])请(?!假|客|愿)|麻烦[你您]|拜托|劳驾|能不能|可不可以|[能可]否|[好行]吗|(?<![酒网])吧|[能可]{{in-clause}}{1,15}吗|希望|一下'
      - '求[你您]|帮我|给我|记得|务必|敬请|还望|勿|不要'
    reference: '(?<![申邀聘宴])请(?!假|客|愿|求|了)|麻烦[你您]|拜托'
    good: [请坐。, 麻煩您關一下門。, 记得带伞。]
    bad: [他申请了签证。, 她请假了。]
  - name: suggestion
    question: Is it a suggestion (吧, 怎么样)?
    pattern:
      - '(?<![酒网])吧(?!台)|怎么样|如何|好不好|要不要|不妨|让我们|咱们|一起|何不|最好'
      - '(?:我们|^)来|建议'
    reference: '(?:我们|咱们|一起){{in-clause}}{0,15}吧(?!台)|让我们'
    good: [我们走吧。, 喝杯茶怎麼樣？]
    bad: [我们去了酒吧。, 我们走了。]
  - name: politeness
    question: Is the listener addressed with respect (您, 请, 贵)?
    pattern: '您|(?<![申邀聘])请(?!假|客)|贵(?:公司|姓|方|校|司|国|社|店)|敬[请启候]|光临|阁下|各位|诸位|劳驾|恭候'
    reference: '您'
    good: [您好。, 貴公司的產品很好。]
    bad: [你好。, 这个很贵，他申请了退款。]
  - name: question
    question: Is it a question?
    pattern: '[？?]|吗|是否|(?<![不没])(?P<verb>\p{Han})[不没](?P=verb)'
    reference: '[？?]'
    good: [你是谁？, 你去嗎, 他是不是学生]
    bad: [他是学生。, 我不去。]
  - name: yes-no-question
    question: Is it a yes-no question (吗, 是不是)?
    pattern: '吗|是否|[能可]否|(?<![不没])(?P<verb>\p{Han})[不没](?P=verb)|(?:吧|没有?|(?<![什怎那这多])么)[？?]'
    mine: no
    good: [你去吗？, 你有沒有時間？]
    bad: [你去哪里？, 你吃什么？]
  - name: wh-question
    grammar_item: question words
    question: Is there a question word (什么, 谁, 哪, 怎么)?
    pattern: '什么|甚么|谁|哪(?!怕)|怎[么样]|(?<![任几])何(?![况必])|多[少久大长远高]|(?<![好十茶])几(?!乎|何)|啥|咋|干[吗嘛]'
    reference: '(?:什么|谁|哪(?!怕)|怎么(?!样)|为何|如何|多少)[^，。！？；：,!?;:\s吗吧]{0,25}[？?]'
    good: [你找谁？, 這是什麼？]
    bad: [你去吗？, 几乎任何人都知道。]
  - name: quotation
    question: Is direct speech set in quotation marks?
    pattern: '[“「『｢"＂‘][\s\S]+[”」』｣"＂’]'
    reference: '[“「][^“”「」]{12,}[”」]|[“「][^“”「」]{2,}[。！？][”」]'
    good: [他说：“我明天下午三点来。”, 他說：「好。」, 他说：“我读过“红楼梦”。”]
    bad: [他说他明天来。, 他说：“我明天来。]
  - name: first-person
    question: Is the speaker named (我, 我们)?
    pattern: '(?<![自忘])我|咱|(?<![日基根资])本人|俺|笔者'
    # Chinese, too, leaves pronouns out, so one is asked for only where the source has it.
    source:
      ja: '私(?![立有鉄服物的])|わたし|わたくし|あたし|(?<![下公])僕|ぼく|俺|我々|われわれ'
    good: [我们到了。, 咱們走。]
    bad: [他是日本人。, 请做自我介绍。]
  - name: second-person
    question: Is the listener named (你, 您)?
    pattern: '(?<!迷)你|[妳您]|各位|诸位|大家'
    reference: '(?<!迷)你|[妳您]'
    source: {ja: '{{second-person}}'}
    good: [你们好。, 妳在哪裡？]
    bad: [他买了迷你裙。]
  - name: masculine-pronoun
    question: Is he referred to as 他?
    pattern: '(?<![其吉利排])他(?!们|人|乡|国)'
    reference: '(?<![其吉利排])他(?!们|人|乡|国|的)'
    good: [他是医生。]
    bad: [她是医生。, 其他人在弹吉他。, 他們來了。]
  - name: feminine-pronoun
    question: Is she referred to as 她?
    pattern: '她'
    good: [她是医生。]
    bad: [他是医生。]
  - name: reflexive
    question: Is the reflexive expressed (自己)?
    pattern:
      - '自[己身我行个]|[亲独各]自|(?<![日基根资])本[人身]'
      - '亲[手身眼口]|一个人|独[立力]|自[问责杀卫称言嘲信主学拍]|私下'
    reference: '自己'
    good: [他自己做饭。, 她親自來了。, 她亲手做的。]
    bad: [他来自日本。, 自然很美。]
  - name: classifier
    question: Is the number followed by a measure word (三本书)?
    pattern: '{{count}}\s?[多余]?[个位名本张条只件辆台杯瓶把双匹头座家块支枝封棵朵架间部首篇份套场次颗粒根片栋艘所项种碗盘人例起层册枚顿款类批组对群串段句道门节届轮笔幅处户株盒箱袋包罐趟遍]'
    reference: '(?<!第\d*)[\d两三四五六七八九十]\s?[位名本张条只件辆台杯瓶把双匹头座封棵朵架间篇颗栋艘]'
    source:
      ja: '[\d二三四五六七八九十][人名個本枚冊台匹頭羽杯件軒機隻棟つ]'
      en: '\b(?:\d+|two|three|four|five|six|seven|eight|nine|ten) (?:\w+ )?(?:[a-z]{3,}s|people|men|women|children)\b'
    good: [我买了三本书。, 有兩隻貓。, 推出了三款手机。]
    bad: [我买了三书。, 这是书。]
  - name: cleft
    grammar_item: 是…的 sentences
    question: Is the circumstance put in focus with 是…的?
    pattern: '(?<![但可于总要还])是{{in-clause}}{2,25}的(?=[吗吧呢啊]?{{end}})'
    names: [是…的, 是~的, shi de construction]
    mine: no
    good: [我是昨天来的。, 你是怎麼知道的？]
    bad: [我昨天来了。, 这是我的书。]
  - name: existence
    question: Is existence expressed with 有?
    pattern: '(?<![所只拥具富含])有(?![名趣点些时效关限利意]|的(?!是))|存在'
    mine: no
    good: [桌子上有一本书。, 屋裡沒有人。]
    bad: [所有人都觉得有趣。, 书在桌子上。]
