<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>typed</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>as the script asks</source>
        <translation>按脚本申请</translation>
    </message>
    <message>
        <source>well sized</source>
        <translation>用量合适</translation>
    </message>
    <message>
        <source>This folder cannot be read, so the size would be too low.</source>
        <translation>无法读取此文件夹，测得的大小会偏低。</translation>
    </message>
    <message>
        <source>Measuring was cancelled.</source>
        <translation>已取消测量。</translation>
    </message>
    <message>
        <source>This folder holds no files.</source>
        <translation>此文件夹中没有文件。</translation>
    </message>
    <message>
        <source>This folder holds no .%1 files.</source>
        <translation>此文件夹中没有 .%1 文件。</translation>
    </message>
    <message>
        <source>In %1 the comma could mark thousands or decimals. Write %2 or %3.</source>
        <translation>%1 中的逗号可能是千位分隔符，也可能是小数点。请写成 %2 或 %3。</translation>
    </message>
    <message>
        <source>“%1” is negative.</source>
        <translation>“%1”是负数。</translation>
    </message>
    <message>
        <source>“%1” is too much: the most jobfit takes is %2.</source>
        <translation>“%1”过大：jobfit 最多接受 %2。</translation>
    </message>
    <message>
        <source>“%1” could be %2 or, as Slurm reads it, %3. Write one of those.</source>
        <translation>“%1”可能表示 %2，也可能按 Slurm 的读法表示 %3。请写成其中一种。</translation>
    </message>
    <message>
        <source>“%1” could be a range or, as Slurm reads it, %2. Write one time, with its unit.</source>
        <translation>“%1”可能表示范围，也可能按 Slurm 的读法表示 %2。请只写一个时间，并带上单位。</translation>
    </message>
    <message>
        <source>“%1” is not a size. Write it like 38G, 1.5 GB or 512M.</source>
        <translation>“%1”不是有效的大小。请写成 38G、1.5 GB 或 512M 的形式。</translation>
    </message>
    <message>
        <source>“%1” has no unit. Write %1G for gigabytes or %1M for megabytes.</source>
        <translation>“%1”缺少单位。GB 请写 %1G，MB 请写 %1M。</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like 10h, 1h30m or 1-12:00:00.</source>
        <translation>“%1”不是有效的时间。请写成 10h、1h30m 或 1-12:00:00 的形式。</translation>
    </message>
    <message>
        <source>“%1” has no unit. Write %1h for hours or %1m for minutes.</source>
        <translation>“%1”缺少单位。小时请写 %1h，分钟请写 %1m。</translation>
    </message>
    <message>
        <source>“%1” is not a number of cores. Write it like 8 or 2.5.</source>
        <translation>“%1”不是有效的核心数。请写成 8 或 2.5 的形式。</translation>
    </message>
    <message>
        <source>“%1” is not a percentage. Write it like 20 or 20%.</source>
        <translation>“%1”不是有效的百分比。请写成 20 或 20% 的形式。</translation>
    </message>
    <message>
        <source>“%1” could be a factor or a percentage. Write 20 for 20%.</source>
        <translation>“%1”可能是倍数，也可能是百分比。20% 请写 20。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1 万亿</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1B</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1 thousand</source>
        <translation>%1K</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translation>%1 TB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n 核</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 核</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No file is named.</source>
        <translation>未指定文件。</translation>
    </message>
    <message>
        <source>Cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>Is larger than %1, the limit for this kind of file.</source>
        <translation>超过了此类文件的大小上限 %1。</translation>
    </message>
    <message>
        <source>Is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation>不是 UTF-8 文本。请另存为 UTF-8 后重试。</translation>
    </message>
    <message>
        <source>Cannot be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1).</source>
        <translation>不是有效的 TOML（%1）。</translation>
    </message>
    <message>
        <source>Text, sizes and times go in straight quotes, like &quot;38 GB&quot;.</source>
        <translation>文本、大小和时间须放在英文直引号中，如 &quot;38 GB&quot;。</translation>
    </message>
    <message>
        <source>Has more than %1 full stops, the limit for a TOML file.</source>
        <translation>句点超过 %1 个，超出了 TOML 文件的上限。</translation>
    </message>
    <message>
        <source>This file is in format %1, and this jobfit reads up to %2. Open it with a newer jobfit.</source>
        <translation>此文件的格式版本为 %1，而当前 jobfit 最高支持 %2。请用新版 jobfit 打开。</translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation>请写 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>Write a number above zero.</source>
        <translation>请填写大于零的数。</translation>
    </message>
    <message>
        <source>Write a single value here.</source>
        <translation>此处只能填写一个值。</translation>
    </message>
    <message>
        <source>Write a list of text, like [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>请填写文本列表，如 [&quot;a&quot;, &quot;b&quot;]。</translation>
    </message>
    <message>
        <source>Write a date like 2027-01-31.</source>
        <translation>请填写日期，如 2027-01-31。</translation>
    </message>
    <message>
        <source>Write this as a section, headed %1.</source>
        <translation>请将此项写成以 %1 开头的一节。</translation>
    </message>
    <message>
        <source>Nothing of this name is defined.</source>
        <translation>此名称未定义。</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>This key is required.</source>
        <translation>此键为必填项。</translation>
    </message>
    <message>
        <source>Unknown key. The keys here are: %1.</source>
        <translation>未知的键。此处可用的键：%1。</translation>
    </message>
    <message>
        <source>%1 for GPU jobs</source>
        <translation>GPU 作业 %1</translation>
    </message>
    <message>
        <source>%1 for CPU jobs</source>
        <translation>CPU 作业 %1</translation>
    </message>
    <message>
        <source>%1 CPU-hours a job</source>
        <translation>每个作业 %1 核时</translation>
    </message>
    <message>
        <source>%1 GPU-hours a job</source>
        <translation>每个作业 %1 卡时</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 on request</source>
        <translation>%1（需申请）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>required for GPU jobs</source>
        <translation>GPU 作业必填</translation>
    </message>
    <message>
        <source>none needed</source>
        <translation>无需指定</translation>
    </message>
    <message>
        <source>%1 or larger</source>
        <translation>%1 或更大</translation>
    </message>
    <message>
        <source>%1, size unknown</source>
        <translation>%1，大小未知</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Since its profile was written:</source>
        <translation>自集群配置文件编写以来：</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>核对日期</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>节点类型</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Local disk</source>
        <translation>本地磁盘</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>假定：%1</translation>
    </message>
    <message>
        <source>Must be more than zero. Leave the key out if it is unknown.</source>
        <translation>必须大于零。如不清楚，请省略此键。</translation>
    </message>
    <message>
        <source>%1, not %2</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 RAM</source>
        <translation>%1 内存</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 现有 %2。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Not found: %1.</source>
        <translation>未找到：%1。</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>新增：%1。</translation>
    </message>
    <message>
        <source>Slurm&apos;s names have no spaces.</source>
        <translation>Slurm 中的名称不能含空格。</translation>
    </message>
    <message>
        <source>“%1” is defined twice.</source>
        <translation>“%1”重复定义。</translation>
    </message>
    <message>
        <source>Write a full path, or name an environment variable with the key “variable”.</source>
        <translation>请填写完整路径，或用“variable”键指定环境变量。</translation>
    </message>
    <message>
        <source>Write a variable&apos;s name alone, like TMPDIR.</source>
        <translation>请只写变量名，如 TMPDIR。</translation>
    </message>
    <message>
        <source>A profile holds at most %1 tiers.</source>
        <translation>集群配置文件最多包含 %1 种节点类型。</translation>
    </message>
    <message>
        <source>Must be more than zero.</source>
        <translation>必须大于零。</translation>
    </message>
    <message>
        <source>A profile needs at least one [[tier]] section.</source>
        <translation>集群配置文件至少需要一个 [[tier]] 节。</translation>
    </message>
    <message>
        <source>Describe node-local disk in the [local_disk] section.</source>
        <translation>请在 [local_disk] 节中描述节点本地磁盘。</translation>
    </message>
    <message>
        <source>There is no cluster called “%1”. Known: %2.</source>
        <translation>没有名为“%1”的集群。已知集群：%2。</translation>
    </message>
    <message>
        <source>This output of sinfo does not have both a CPUS and a MEMORY column.</source>
        <translation>这份 sinfo 输出未同时包含 CPUS 和 MEMORY 列。</translation>
    </message>
    <message>
        <source>It describes no nodes.</source>
        <translation>其中没有节点信息。</translation>
    </message>
    <message>
        <source>This is not a profile, a slurm.conf, or the output of scontrol or of sinfo with its header.</source>
        <translation>这不是集群配置文件、slurm.conf、scontrol 的输出或带表头的 sinfo 输出。</translation>
    </message>
    <message>
        <source>This row does not fit its header: sinfo may have cut its columns or run them together.</source>
        <translation>此行与表头不符：sinfo 可能截断了列，或将几列连在了一起。</translation>
    </message>
    <message>
        <source>There are more than %1 nodes.</source>
        <translation>节点超过 %1 个。</translation>
    </message>
    <message>
        <source>The output has no GRES column, so it could not show any GPUs.</source>
        <translation>输出中没有 GRES 列，因此无法显示 GPU。</translation>
    </message>
    <message>
        <source>sinfo merged unlike nodes, and shows only the least that they have; sinfo -e parts them.</source>
        <translation>sinfo 合并了配置不同的节点，只显示其中的最低值；sinfo -e 可分开显示。</translation>
    </message>
    <message>
        <source>sinfo -l cuts memory to six digits, so nodes of 1 TB or more have more than is shown.</source>
        <translation>sinfo -l 会将内存截为六位数字，因此 1 TB 及以上节点的实际内存大于显示值。</translation>
    </message>
    <message>
        <source>The output names no nodes, so one that is in several partitions is counted for each.</source>
        <translation>输出中没有节点名，因此属于多个分区的节点会被重复计数。</translation>
    </message>
    <message>
        <source>sinfo does not show the cores and RAM that a node keeps for itself.</source>
        <translation>sinfo 不显示节点为系统预留的核心和内存。</translation>
    </message>
    <message>
        <source>Some limits count billing or other resources, and are unchecked.</source>
        <translation>部分限制按计费或其他资源计算，未作检查。</translation>
    </message>
    <message>
        <source>From Slurm&apos;s description of it, which leaves out the limits on accounts and QOS.</source>
        <translation>信息来自 Slurm 的描述，不含账户和 QOS 的限制。</translation>
    </message>
    <message>
        <source>There is no tier “%1” whose GPU memory is in doubt.</source>
        <translation>没有名为“%1”且显存待确认的节点类型。</translation>
    </message>
    <message>
        <source>Give one card&apos;s memory, such as 24 GB.</source>
        <translation>请填写单张显卡的显存，如 24 GB。</translation>
    </message>
    <message>
        <source>On the cluster, run: %1</source>
        <translation>请在集群上运行：%1</translation>
    </message>
    <message>
        <source>“%1” is not a list of nodes, or there are more than %2.</source>
        <translation>“%1”不是节点列表，或节点超过 %2 个。</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not a whole number.</source>
        <translation>%1 的值“%2”不是整数。</translation>
    </message>
    <message>
        <source>This is a gres.conf, which has no cores or RAM.</source>
        <translation>这是 gres.conf，其中没有核心数和内存。</translation>
    </message>
    <message>
        <source>The node %1 has no CPUTot or RealMemory. The text may be cut short.</source>
        <translation>节点 %1 缺少 CPUTot 或 RealMemory。文本可能不完整。</translation>
    </message>
    <message>
        <source>“%1” is not a list of generic resources.</source>
        <translation>“%1”不是通用资源（GRES）列表。</translation>
    </message>
    <message>
        <source>There are more than %1 partitions.</source>
        <translation>分区超过 %1 个。</translation>
    </message>
    <message>
        <source>It includes other files, which are not read.</source>
        <translation>其中引用了其他文件，这些文件不会被读取。</translation>
    </message>
    <message>
        <source>Slurm does not count these nodes&apos; RAM, so this is what was free.</source>
        <translation>Slurm 不统计这些节点的内存，因此这里是当时的空闲量。</translation>
    </message>
    <message>
        <source>No partition of this cluster is open to you now. Its staff can say why.</source>
        <translation>此集群目前没有对你开放的分区。原因请咨询管理员。</translation>
    </message>
    <message>
        <source>A plan holds at most %1 pieces of evidence. Join the files, or remove some.</source>
        <translation>一个方案最多包含 %1 份依据。请合并文件或移除一部分。</translation>
    </message>
    <message>
        <source>The cores are an average over the run, so a busy phase used more.</source>
        <translation>核心数是整次运行的平均值，繁忙阶段的用量更高。</translation>
    </message>
    <message>
        <source>If you know how many threads or workers it starts, give that.</source>
        <translation>如果知道程序启动的线程数或工作进程数，请填写该值。</translation>
    </message>
    <message>
        <source>The run used all the cores it was given, so it might use more.</source>
        <translation>这次运行用满了分配的核心，因此可能还能用更多。</translation>
    </message>
    <message>
        <source>Unless it is serial or has a fixed number of workers, try it with twice as many.</source>
        <translation>除非程序是串行的或工作进程数固定，否则请用两倍的核心再试。</translation>
    </message>
    <message>
        <source>The run was so short that Slurm&apos;s sampling, usually every 30 s, may have missed its RAM.</source>
        <translation>运行时间太短，Slurm 的采样（通常每 30 秒一次）可能漏掉了内存峰值。</translation>
    </message>
    <message>
        <source>Run it for some minutes, or under /usr/bin/time -v.</source>
        <translation>请运行几分钟，或通过 /usr/bin/time -v 运行。</translation>
    </message>
    <message>
        <source>Memory that forked workers share seems to have been counted once for each.</source>
        <translation>fork 出的工作进程所共享的内存似乎被重复计算了。</translation>
    </message>
    <message>
        <source>The real use is lower, but keep this figure where Slurm enforces the same count.</source>
        <translation>实际用量更低，但如果 Slurm 也按此方式计算并限制内存，请保留此数值。</translation>
    </message>
    <message>
        <source>time reports the RAM of the largest process alone.</source>
        <translation>time 只报告最大的单个进程的内存。</translation>
    </message>
    <message>
        <source>That is right for threads. For separate worker processes, multiply it by their number.</source>
        <translation>对多线程而言这是准确的。若是独立的工作进程，请乘以进程数。</translation>
    </message>
    <message>
        <source>The RAM is that of one task, and the number of tasks is not shown.</source>
        <translation>这是单个任务的内存，且未显示任务数。</translation>
    </message>
    <message>
        <source>If srun started several, run: %1</source>
        <translation>如果 srun 启动了多个任务，请运行：%1</translation>
    </message>
    <message>
        <source>The card was nearly full. vLLM, TensorFlow and JAX take most of it whatever they need.</source>
        <translation>显存几乎占满。无论实际需要多少，vLLM、TensorFlow 和 JAX 都会占用大部分显存。</translation>
    </message>
    <message>
        <source>With one of those, use a recipe&apos;s figure, or turn its preallocation off and measure again.</source>
        <translation>如果用了其中之一，请采用模板的数值，或关闭预分配后重新测量。</translation>
    </message>
    <message>
        <source>The GPU memory is one moment&apos;s, and includes anyone else on the card.</source>
        <translation>此显存只是某一时刻的值，且包含同一显卡上其他人的用量。</translation>
    </message>
    <message>
        <source>For the peak, run: %1</source>
        <translation>要获得峰值，请运行：%1</translation>
    </message>
    <message>
        <source>Slurm adds up the GPUs&apos; memory, so the fullest held at least its even share.</source>
        <translation>Slurm 统计的是各 GPU 显存之和，因此占用最多的 GPU 不低于平均值。</translation>
    </message>
    <message>
        <source>For each card&apos;s own, run: %1</source>
        <translation>要查看每张显卡的用量，请运行：%1</translation>
    </message>
    <message>
        <source>Other processes held much of the card when the run failed.</source>
        <translation>运行失败时，其他进程占用了大量显存。</translation>
    </message>
    <message>
        <source>A card of its own may be all that it lacks.</source>
        <translation>也许只需独占一张显卡即可。</translation>
    </message>
    <message>
        <source>du could not read some folders, so the storage may be more.</source>
        <translation>du 无法读取部分文件夹，实际存储用量可能更大。</translation>
    </message>
    <message>
        <source>Check that those are not the job&apos;s.</source>
        <translation>请确认这些文件夹不属于该作业。</translation>
    </message>
    <message>
        <source>The program is serial: it never used more than one core.</source>
        <translation>程序是串行的：从未使用超过一核。</translation>
    </message>
    <message>
        <source>More cores help only if you turn on its threads or workers.</source>
        <translation>只有启用多线程或多个工作进程，增加核心才有用。</translation>
    </message>
    <message>
        <source>The program held a GPU, but left it idle.</source>
        <translation>程序占用了 GPU，却让其闲置。</translation>
    </message>
    <message>
        <source>Check that the model and the data are moved to it, or ask for fewer GPUs.</source>
        <translation>请确认模型和数据已移到 GPU 上，或少申请一些 GPU。</translation>
    </message>
    <message>
        <source>The GPU was busy less than half of the time, waiting for the CPU.</source>
        <translation>GPU 的繁忙时间不足一半，其余时间在等待 CPU。</translation>
    </message>
    <message>
        <source>Give the data loader more workers and cores, or use a larger batch, and measure again.</source>
        <translation>请为数据加载器增加工作进程和核心，或增大批大小，然后重新测量。</translation>
    </message>
    <message>
        <source>The run had a GPU, but nvidia-smi showed none of its memory there.</source>
        <translation>这次运行分配了 GPU，但 nvidia-smi 未显示其占用显存。</translation>
    </message>
    <message>
        <source>Check that the program uses it. If so, a container or the driver hides its processes.</source>
        <translation>请确认程序使用了 GPU。若确实使用，则是容器或驱动隐藏了其进程。</translation>
    </message>
    <message>
        <source>The measured storage is only what the run added to its folders.</source>
        <translation>测得的存储只是这次运行在其文件夹中新增的部分。</translation>
    </message>
    <message>
        <source>A plan adds the inputs and caches, where it knows their size.</source>
        <translation>如果已知输入和缓存的大小，方案会将其计入。</translation>
    </message>
    <message>
        <source>The command handed its work to srun or docker, where it was out of sight.</source>
        <translation>命令将工作交给了 srun 或 docker，因此无法监测。</translation>
    </message>
    <message>
        <source>Measure inside it, as in: srun jobfit-cli measure --per-node -- PROGRAM</source>
        <translation>请在其内部测量，例如：srun jobfit-cli measure --per-node -- PROGRAM</translation>
    </message>
    <message>
        <source>The run was cut short, so it does not tell how long the full one takes.</source>
        <translation>运行被提前终止，无法得知完整运行所需的时间。</translation>
    </message>
    <message>
        <source>Give the samples that it got through and those of the full run, or type the time.</source>
        <translation>请填写已处理的样本数和完整运行的样本数，或直接输入时间。</translation>
    </message>
    <message>
        <source>This cluster counts shared memory for each process, and kills jobs by that sum.</source>
        <translation>此集群对每个进程都计入共享内存，并按总和终止超限的作业。</translation>
    </message>
    <message>
        <source>So the RAM is that sum, which is more than the program really uses.</source>
        <translation>因此内存取该总和，高于程序的实际用量。</translation>
    </message>
    <message>
        <source>Some rows are cut off or damaged, and what could not be read of them was left out.</source>
        <translation>部分行被截断或已损坏，无法读取的内容已略去。</translation>
    </message>
    <message>
        <source>The largest job may be among them. Save the output again.</source>
        <translation>用量最大的作业可能就在其中。请重新保存输出。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n 次运行</numerusform>
        </translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The run ran out of GPU memory.</source>
        <translation>运行时显存不足。</translation>
    </message>
    <message>
        <source>The run was killed for lack of RAM.</source>
        <translation>运行因内存不足被终止。</translation>
    </message>
    <message>
        <source>The run filled its disk or quota.</source>
        <translation>运行时磁盘或配额已满。</translation>
    </message>
    <message>
        <source>The run reached its time limit.</source>
        <translation>运行达到了时限。</translation>
    </message>
    <message>
        <source>The run failed, was cancelled or is still going.</source>
        <translation>运行失败、被取消或尚未结束。</translation>
    </message>
    <message>
        <source>Its figures are only the least that the job needs.</source>
        <translation>这些数值只是作业需求的下限。</translation>
    </message>
    <message>
        <source>It needs a larger card or a smaller batch; more RAM does not help.</source>
        <translation>需要显存更大的显卡或更小的批大小；增加内存没有帮助。</translation>
    </message>
    <message>
        <source>Add the output of du -sh for its folders.</source>
        <translation>请补充对其文件夹运行 du -sh 的输出。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not every run completed.</source>
        <translation>部分运行未完成。</translation>
    </message>
    <message>
        <source>It holds nothing that jobfit knows: its own record, sacct, seff, jobstats, PACE&apos;s summary, time, nvidia-smi, du, a Snakemake or Nextflow table, or an out-of-memory message.</source>
        <translation>其中没有 jobfit 能识别的内容：jobfit 记录、sacct、seff、jobstats、PACE 摘要、time、nvidia-smi、du、Snakemake 或 Nextflow 表格，或内存不足的报错。</translation>
    </message>
    <message>
        <source>%1 Run: %2</source>
        <translation>%1 请运行：%2</translation>
    </message>
    <message>
        <source>nvidia-smi does not report the GPU&apos;s memory here, as happens inside a MIG slice.</source>
        <translation>nvidia-smi 在此处未报告显存，在 MIG 实例中会出现这种情况。</translation>
    </message>
    <message>
        <source>It shows no GPU memory in use. Sample while the program runs.</source>
        <translation>其中显示没有显存占用。请在程序运行期间采样。</translation>
    </message>
    <message>
        <source>The trace has no task with a realtime, %cpu or peak_rss.</source>
        <translation>跟踪文件中没有带 realtime、%cpu 或 peak_rss 的任务。</translation>
    </message>
    <message>
        <source>It has no header row, so its columns are unknown.</source>
        <translation>缺少表头行，无法识别各列。</translation>
    </message>
    <message>
        <source>Is larger than %1, the limit for evidence. Its end usually has what matters. Run: tail -n 100000 FILE</source>
        <translation>超过了依据文件的大小上限 %1。关键内容通常在末尾。请运行：tail -n 100000 FILE</translation>
    </message>
    <message>
        <source>Is not text. If it is a spreadsheet, save it as CSV; if compressed, unpack it.</source>
        <translation>不是文本。若是电子表格，请另存为 CSV；若是压缩文件，请先解压。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消读取。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>%1 But this gives no amount. Run: %2</source>
        <translation>%1 但其中没有具体用量。请运行：%2</translation>
    </message>
    <message>
        <source>This record is from a newer jobfit.</source>
        <translation>此记录来自更新版本的 jobfit。</translation>
    </message>
    <message>
        <source>The record ends before its first sample.</source>
        <translation>记录在首次采样之前就结束了。</translation>
    </message>
    <message>
        <source>Its JSON is cut off.</source>
        <translation>其 JSON 不完整。</translation>
    </message>
    <message>
        <source>Its JSON has no job that has used anything.</source>
        <translation>其 JSON 中没有已产生用量的作业。</translation>
    </message>
    <message>
        <source>Its jobs have not used anything yet.</source>
        <translation>其中的作业尚未产生用量。</translation>
    </message>
    <message>
        <source>It shows what was allocated, but has none of the columns for what was used.</source>
        <translation>其中只有分配量，没有任何实际用量的列。</translation>
    </message>
    <message>
        <source>Its columns cannot be told apart.</source>
        <translation>无法区分各列。</translation>
    </message>
    <message>
        <source>It has a header but no jobs. Check the job&apos;s id.</source>
        <translation>只有表头，没有作业。请检查作业 ID。</translation>
    </message>
    <message>
        <source>The job has not started yet.</source>
        <translation>作业尚未开始。</translation>
    </message>
    <message>
        <source>The benchmark has no rows.</source>
        <translation>基准测试文件中没有数据行。</translation>
    </message>
    <message>
        <source>This is not a folder that can be read. Make it first.</source>
        <translation>这不是可读取的文件夹。请先创建。</translation>
    </message>
    <message>
        <source>No process can be started: %1.</source>
        <translation>无法启动进程：%1。</translation>
    </message>
    <message>
        <source>a disk of unknown kind</source>
        <translation>类型未知的磁盘</translation>
    </message>
    <message>
        <source>a local SSD</source>
        <translation>本地 SSD</translation>
    </message>
    <message>
        <source>a spinning disk</source>
        <translation>机械硬盘</translation>
    </message>
    <message>
        <source>network storage</source>
        <translation>网络存储</translation>
    </message>
    <message>
        <source>in RAM</source>
        <translation>位于内存中</translation>
    </message>
    <message>
        <source>name the folders to watch with --dir</source>
        <translation>请用 --dir 指定要监测的文件夹</translation>
    </message>
    <message>
        <source>added to %1</source>
        <translation>%1 中的新增量</translation>
    </message>
    <message>
        <source>too many files to watch in %1</source>
        <translation>%1 中文件过多，无法监测</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1：%2</translation>
    </message>
    <message>
        <source>%1, %2 busy</source>
        <translation>%1，利用率 %2</translation>
    </message>
    <message>
        <source>no NVIDIA GPU showed the program</source>
        <translation>未在任何 NVIDIA GPU 上发现该程序</translation>
    </message>
    <message>
        <source>it finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>已失败</translation>
    </message>
    <message>
        <source>it was killed for lack of RAM</source>
        <translation>因内存不足被终止</translation>
    </message>
    <message>
        <source>it was cut short</source>
        <translation>被提前终止</translation>
    </message>
    <message>
        <source>the work ran out of sight</source>
        <translation>工作在监测范围之外运行</translation>
    </message>
    <message>
        <source>at its busiest; %1 on average</source>
        <translation>最繁忙时；平均 %1</translation>
    </message>
    <message>
        <source>adding up its processes, as top does, gives %1</source>
        <translation>若像 top 那样累加各进程，则为 %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A list has from 1 to %1 lines, and this one has %2.</source>
        <translation>列表应有 1 到 %1 行，而此列表有 %2 行。</translation>
    </message>
    <message>
        <source>This is not a jobfit plan: it has no line “%1 = 1”.</source>
        <translation>这不是 jobfit 方案：缺少“%1 = 1”这一行。</translation>
    </message>
    <message>
        <source>No program runs in so little. Leave it out if you do not know.</source>
        <translation>此值太小，任何程序都无法运行。如不清楚，请留空。</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Keep mine as it is</source>
        <translation>保持我的版本不变</translation>
    </message>
    <message>
        <source>Drop my edits</source>
        <translation>放弃我的修改</translation>
    </message>
    <message>
        <source>Merge them in</source>
        <translation>合并进来</translation>
    </message>
    <message>
        <source>The plan now calls for other lines below the directives, and your edited script lacks them.</source>
        <translation>方案现在需要在指令下方使用另一些行，而你修改过的脚本中没有这些行。</translation>
    </message>
    <message>
        <source>They replace lines that you edited, so they cannot be merged in.</source>
        <translation>它们会替换你修改过的行，因此无法合并。</translation>
    </message>
    <message>
        <source>Only the directives have been updated.</source>
        <translation>仅更新了指令。</translation>
    </message>
    <message>
        <source>Fix all that takes no decision</source>
        <translation>修复所有无需抉择的问题</translation>
    </message>
    <message>
        <source>Is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>The job left no measurements. Its log says why.</source>
        <translation>作业未留下测量数据。原因请查看日志。</translation>
    </message>
    <message>
        <source>the trial at %1</source>
        <translation>%1 的试运行</translation>
    </message>
    <message>
        <source>the trial&apos;s output</source>
        <translation>试运行的输出</translation>
    </message>
    <message>
        <source>%1 fits the %2</source>
        <translation>%1：可在 %2 上运行</translation>
    </message>
    <message>
        <source>%1 with a CUDA 12 build fits the %2</source>
        <translation>%1 加 CUDA 12 版软件：可在 %2 上运行</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>A change would reach a smaller card, which usually has a shorter queue.</source>
        <translation>稍作调整即可使用更小的显卡，排队时间通常更短。</translation>
    </message>
    <message>
        <source>A change would make it fit.</source>
        <translation>稍作调整即可满足要求。</translation>
    </message>
    <message>
        <source>Make the same change in your program.</source>
        <translation>请在程序中做同样的修改。</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>This job has several parts, so what it asks for is unchecked.</source>
        <translation>此作业由多个部分组成，因此未检查其申请的资源。</translation>
    </message>
    <message>
        <source>On the cluster, sbatch --test-only tells whether it is taken.</source>
        <translation>在集群上运行 sbatch --test-only 可查看是否会被接受。</translation>
    </message>
    <message>
        <source>%1 is not known to have a GPU type “%2”.</source>
        <translation>无法确认 %1 有“%2”这种 GPU 类型。</translation>
    </message>
    <message>
        <source>Leave the type out: here the partition picks the card.</source>
        <translation>请省略类型：此集群由分区决定显卡。</translation>
    </message>
    <message>
        <source>%1 has no GPU type “%2”, so no node can take the job.</source>
        <translation>%1 没有“%2”这种 GPU 类型，因此没有节点能运行此作业。</translation>
    </message>
    <message>
        <source>Names are case-sensitive. It has: %1.</source>
        <translation>名称区分大小写。现有：%1。</translation>
    </message>
    <message>
        <source>No node of %1 has the feature “%2”, so Slurm refuses the job.</source>
        <translation>%1 没有节点具备特性“%2”，因此 Slurm 会拒绝此作业。</translation>
    </message>
    <message>
        <source>The profile of %1 has no feature “%2”, so it is unchecked.</source>
        <translation>%1 的集群配置文件中没有特性“%2”，因此未作检查。</translation>
    </message>
    <message>
        <source>Slurm refuses a name that it does not know.</source>
        <translation>Slurm 会拒绝无法识别的名称。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>RAM comes with the cores here, %1 with each, so Slurm silently gives the job %2.</source>
        <translation>此集群的内存随核心分配，每核 %1，因此 Slurm 会直接给作业分配 %2，且不作提示。</translation>
    </message>
    <message>
        <source>Less RAM would need fewer.</source>
        <translation>减少内存即可少占核心。</translation>
    </message>
    <message>
        <source>A job here may run for %1 at most.</source>
        <translation>此集群的作业最长可运行 %1。</translation>
    </message>
    <message>
        <source>Ask for what the job needs, with some headroom.</source>
        <translation>请按作业所需申请，并留一些余量。</translation>
    </message>
    <message>
        <source>The job goes to GPU nodes and asks for no GPU, so it gets none, and strands theirs.</source>
        <translation>作业会分配到 GPU 节点却未申请 GPU，因此自己用不到，还会导致节点上的 GPU 闲置。</translation>
    </message>
    <message>
        <source>Add --gres=gpu:1, or use a partition for CPU jobs.</source>
        <translation>请添加 --gres=gpu:1，或使用 CPU 作业分区。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>With no GPU type, the job can land on any card, an AMD one included.</source>
        <translation>未指定 GPU 类型时，作业可能分配到任何显卡，包括 AMD 显卡。</translation>
    </message>
    <message>
        <source>Name the type, as in --gres=gpu:%1:1.</source>
        <translation>请指定类型，如 --gres=gpu:%1:1。</translation>
    </message>
    <message>
        <source>No node of %1 has the GPUs, features and partition that the script names together.</source>
        <translation>%1 没有节点同时满足脚本指定的 GPU、特性和分区。</translation>
    </message>
    <message>
        <source>Check that the partition has that kind of node, and whether it needs a QOS.</source>
        <translation>请确认该分区有此类节点，以及是否需要指定 QOS。</translation>
    </message>
    <message>
        <source>Add the hook</source>
        <translation>添加钩子</translation>
    </message>
    <message>
        <source>In a script, conda activate fails unless conda&apos;s shell hook is loaded, and the wrong Python runs.</source>
        <translation>在脚本中，若未加载 conda 的 shell 钩子，conda activate 会失败，导致运行错误的 Python。</translation>
    </message>
    <message>
        <source>Load the hook first.</source>
        <translation>请先加载钩子。</translation>
    </message>
    <message>
        <source>The job&apos;s state is that of its last command.</source>
        <translation>作业的状态取决于最后一条命令。</translation>
    </message>
    <message>
        <source>The script ends without waiting for this command, so Slurm kills it and shows COMPLETED.</source>
        <translation>脚本未等待此命令就结束，因此 Slurm 会将其终止，并显示 COMPLETED。</translation>
    </message>
    <message>
        <source>Remove the &amp;, or end with wait.</source>
        <translation>请去掉 &amp;，或在末尾加上 wait。</translation>
    </message>
    <message>
        <source>Wait for it</source>
        <translation>等待其结束</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>If %1 fails, the pipe hides it, and the job shows as COMPLETED.</source>
        <translation>如果 %1 失败，管道会掩盖错误，作业仍显示为 COMPLETED。</translation>
    </message>
    <message>
        <source>Add set -o pipefail above it.</source>
        <translation>请在其上方添加 set -o pipefail。</translation>
    </message>
    <message>
        <source>End with its status</source>
        <translation>以其状态退出</translation>
    </message>
    <message>
        <source>Stop at the first failure</source>
        <translation>出错即停止</translation>
    </message>
    <message>
        <source>If %1 fails, on line %2, this still runs and the job shows as COMPLETED.</source>
        <translation>即使第 %2 行的 %1 失败，此命令仍会运行，作业也会显示为 COMPLETED。</translation>
    </message>
    <message>
        <source>End with the program&apos;s status, or begin with set -e.</source>
        <translation>请以程序的状态退出，或在开头加上 set -e。</translation>
    </message>
    <message>
        <source>The script has no command to run.</source>
        <translation>脚本中没有要运行的命令。</translation>
    </message>
    <message>
        <source>Put it below the directives.</source>
        <translation>请将命令写在指令下方。</translation>
    </message>
    <message>
        <source>The script has Windows or old Mac line ends, which sbatch refuses.</source>
        <translation>脚本使用 Windows 或旧式 Mac 换行符，sbatch 会拒绝。</translation>
    </message>
    <message>
        <source>Save it with Unix line ends (LF).</source>
        <translation>请用 Unix 换行符（LF）保存。</translation>
    </message>
    <message>
        <source>Convert them</source>
        <translation>转换换行符</translation>
    </message>
    <message>
        <source>The file begins with an invisible byte-order mark, so sbatch does not take it for a script.</source>
        <translation>文件以不可见的字节顺序标记（BOM）开头，因此 sbatch 不会将其识别为脚本。</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without a BOM.</source>
        <translation>请保存为不带 BOM 的 UTF-8。</translation>
    </message>
    <message>
        <source>The shell&apos;s path lacks its first slash, so the job fails as it starts.</source>
        <translation>shell 路径缺少开头的斜杠，作业一启动就会失败。</translation>
    </message>
    <message>
        <source>Begin with #!/bin/bash.</source>
        <translation>请以 #!/bin/bash 开头。</translation>
    </message>
    <message>
        <source>Add the slash</source>
        <translation>添加斜杠</translation>
    </message>
    <message>
        <source>The first line does not begin with #!, so sbatch does not take the file for a script.</source>
        <translation>第一行未以 #! 开头，因此 sbatch 不会将此文件识别为脚本。</translation>
    </message>
    <message>
        <source>Begin with #!/bin/bash, with nothing before it.</source>
        <translation>请以 #!/bin/bash 开头，前面不要有任何内容。</translation>
    </message>
    <message>
        <source>Put it first</source>
        <translation>放到最前</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Make it a directive</source>
        <translation>改为指令</translation>
    </message>
    <message>
        <source>Keep it off</source>
        <translation>保持停用</translation>
    </message>
    <message>
        <source>sbatch ignores “%1”, so the job runs without this.</source>
        <translation>sbatch 会忽略“%1”，因此该设置不会生效。</translation>
    </message>
    <message>
        <source>Write #SBATCH, or ##SBATCH to switch the line off.</source>
        <translation>请写成 #SBATCH，或写成 ##SBATCH 以停用此行。</translation>
    </message>
    <message>
        <source>sbatch stops reading at the first command, on line %1, so the job runs without this.</source>
        <translation>sbatch 读到第一条命令（第 %1 行）就不再读取指令，因此该设置不会生效。</translation>
    </message>
    <message>
        <source>Put every directive above the first command.</source>
        <translation>请将所有指令放在第一条命令之前。</translation>
    </message>
    <message>
        <source>sbatch ignores an indented directive, so the job runs without this.</source>
        <translation>sbatch 会忽略缩进的指令，因此该设置不会生效。</translation>
    </message>
    <message>
        <source>Start it in the first column.</source>
        <translation>请顶格书写。</translation>
    </message>
    <message>
        <source>sbatch reads #SLURM as a directive, and complains.</source>
        <translation>sbatch 会将 #SLURM 当作指令读取，并给出警告。</translation>
    </message>
    <message>
        <source>Write #SBATCH.</source>
        <translation>请写成 #SBATCH。</translation>
    </message>
    <message>
        <source>A space follows the backslash, so the command ends here, without the next line.</source>
        <translation>反斜杠后有空格，因此命令到此结束，不包含下一行。</translation>
    </message>
    <message>
        <source>Remove the space.</source>
        <translation>删除该空格。</translation>
    </message>
    <message>
        <source>This line looks empty, but holds a no-break space, which is read as a command.</source>
        <translation>此行看似空行，实则含有不间断空格，会被当作命令。</translation>
    </message>
    <message>
        <source>Empty it.</source>
        <translation>请清空此行。</translation>
    </message>
    <message>
        <source>Empty it</source>
        <translation>清空此行</translation>
    </message>
    <message>
        <source>A web page or word processor changed it. Type it again.</source>
        <translation>它被网页或文字处理软件改动过。请重新输入。</translation>
    </message>
    <message>
        <source>“%1” (U+%2) only looks like a plain dash, space or quote, and sbatch does not read it as one.</source>
        <translation>“%1”（U+%2）只是看起来像普通的连字符、空格或引号，sbatch 无法识别。</translation>
    </message>
    <message>
        <source>Retype it</source>
        <translation>替换为普通字符</translation>
    </message>
    <message>
        <source>“%1” has a dash, space or quote that only looks like a plain one.</source>
        <translation>“%1”中有看似普通、实则不同的短横线、空格或引号。</translation>
    </message>
    <message>
        <source>sbatch obeys some directives of PBS and LSF too. What these ask for is unchecked.</source>
        <translation>sbatch 也会执行 PBS 和 LSF 的部分指令。这些指令申请的资源未作检查。</translation>
    </message>
    <message>
        <source>Rewrite them as #SBATCH lines, or have sbatch ignore them.</source>
        <translation>请改写为 #SBATCH 行，或让 sbatch 忽略它们。</translation>
    </message>
    <message>
        <source>Ignore them</source>
        <translation>忽略它们</translation>
    </message>
    <message>
        <source>This writes to the node&apos;s local disk, and nothing copies the results back before it is erased.</source>
        <translation>此处写入节点的本地磁盘，但在磁盘被清空前没有将结果复制回来。</translation>
    </message>
    <message>
        <source>End with a copy, such as cp -R results &quot;$SLURM_SUBMIT_DIR&quot;.</source>
        <translation>请在末尾添加复制命令，如 cp -R results &quot;$SLURM_SUBMIT_DIR&quot;。</translation>
    </message>
    <message>
        <source>They are only temporary</source>
        <translation>只是临时文件</translation>
    </message>
    <message>
        <source>No shell reads a directive, so the log goes to a folder really called “%1”. The job may fail with no output.</source>
        <translation>指令不经 shell 解析，因此日志会写入名字就叫“%1”的文件夹。作业可能失败且没有任何输出。</translation>
    </message>
    <message>
        <source>No shell reads a directive, so Slurm takes “%1” as it stands.</source>
        <translation>指令不经 shell 解析，因此 Slurm 会按字面处理“%1”。</translation>
    </message>
    <message>
        <source>Write the path out. Slurm has %u for the user, %x for the name and %j for the job.</source>
        <translation>请写出完整路径。Slurm 中可用 %u 表示用户，%x 表示作业名，%j 表示作业 ID。</translation>
    </message>
    <message>
        <source>Write the value out, or give it on sbatch&apos;s command line.</source>
        <translation>请直接写出该值，或在 sbatch 命令行中指定。</translation>
    </message>
    <message>
        <source>%1 takes all of a node&apos;s memory, so the job waits for an empty node.</source>
        <translation>%1 会占用节点的全部内存，因此作业需要等待完全空闲的节点。</translation>
    </message>
    <message>
        <source>Ask for what it needs, unless it is meant to have the whole node.</source>
        <translation>除非确实要独占节点，否则请按需申请。</translation>
    </message>
    <message>
        <source>%1 means %2 megabytes.</source>
        <translation>%1 表示 %2 MB。</translation>
    </message>
    <message>
        <source>%1 means %2 megabytes, so the job is likely to be killed at once.</source>
        <translation>%1 表示 %2 MB，作业很可能立即被终止。</translation>
    </message>
    <message>
        <source>Add the unit.</source>
        <translation>请加上单位。</translation>
    </message>
    <message>
        <source>%1 asks for no limit, which most clusters refuse or never start.</source>
        <translation>%1 表示不限时，多数集群会拒绝，或永远不会启动该作业。</translation>
    </message>
    <message>
        <source>It needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>%1 means %2, not %3.</source>
        <translation>%1 表示 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>Write hours:minutes:seconds.</source>
        <translation>请按“时:分:秒”书写。</translation>
    </message>
    <message>
        <source>The log is opened before the script makes its folder, “%1”. Before Slurm 23.02 the job then fails with no output.</source>
        <translation>日志在脚本创建其文件夹“%1”之前就会打开。在 Slurm 23.02 之前的版本中，作业会因此失败且没有任何输出。</translation>
    </message>
    <message>
        <source>Unless the folder “%1” exists, the job fails with no output, before Slurm 23.02.</source>
        <translation>在 Slurm 23.02 之前的版本中，若文件夹“%1”不存在，作业会失败且没有任何输出。</translation>
    </message>
    <message>
        <source>Make the folder before you submit, or put the log where you submit from.</source>
        <translation>请在提交前创建该文件夹，或将日志放在提交目录中。</translation>
    </message>
    <message>
        <source>Every task of the array writes to this one log, over the others&apos; output.</source>
        <translation>作业数组的所有任务都写入同一个日志，输出会相互覆盖。</translation>
    </message>
    <message>
        <source>Put %A_%a in its name: the array&apos;s number and the task&apos;s.</source>
        <translation>请在文件名中加入 %A_%a，即作业数组编号和任务编号。</translation>
    </message>
    <message>
        <source>--%1 is given again on line %2, and only the last one counts.</source>
        <translation>--%1 在第 %2 行再次出现，只有最后一个生效。</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>请只保留一个。</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>A # starts a comment even within a word, so the value is only “%1”.</source>
        <translation># 即使位于单词中间也表示注释开始，因此该值只是“%1”。</translation>
    </message>
    <message>
        <source>Put the value in quotes, or a backslash before the #.</source>
        <translation>请给该值加上引号，或在 # 前加反斜杠。</translation>
    </message>
    <message>
        <source>Keep the #</source>
        <translation>保留 #</translation>
    </message>
    <message>
        <source>Slurm has no mail for “%1”, and drops it silently.</source>
        <translation>Slurm 没有“%1”这种邮件类型，会直接忽略且不作提示。</translation>
    </message>
    <message>
        <source>Choose from BEGIN, END, FAIL, REQUEUE, TIME_LIMIT, ALL and NONE.</source>
        <translation>可选值：BEGIN、END、FAIL、REQUEUE、TIME_LIMIT、ALL 和 NONE。</translation>
    </message>
    <message>
        <source>The script asks for no memory, so it gets the cluster&apos;s default: often too little, or a whole node.</source>
        <translation>脚本未申请内存，将使用集群默认值：往往太少，或是整个节点的内存。</translation>
    </message>
    <message>
        <source>Add --mem with what the job needs.</source>
        <translation>请添加 --mem 并填写作业所需的量。</translation>
    </message>
    <message>
        <source>The script asks for no time, so it gets the cluster&apos;s default: often an hour, or the longest wait.</source>
        <translation>脚本未申请时间，将使用集群默认值：往往只有一小时，或是排队最久的最大时限。</translation>
    </message>
    <message>
        <source>Add --time with what the job needs.</source>
        <translation>请添加 --time 并填写作业所需的时间。</translation>
    </message>
    <message>
        <source>The signal comes %1 before a limit of %2, so as soon as the job starts.</source>
        <translation>时限为 %2，而信号提前 %1 发出，因此作业一启动就会收到。</translation>
    </message>
    <message>
        <source>Shorten it, or ask for more time.</source>
        <translation>请缩短提前量，或申请更多时间。</translation>
    </message>
    <message>
        <source>With one dash, sbatch reads -%1 as the option -%2.</source>
        <translation>只有一个连字符时，sbatch 会将 -%1 读作选项 -%2。</translation>
    </message>
    <message>
        <source>A long option takes two dashes.</source>
        <translation>长选项需要两个连字符。</translation>
    </message>
    <message>
        <source>With a space beside the =, sbatch does not find the value, and refuses the script.</source>
        <translation>= 旁有空格时，sbatch 找不到值，会拒绝脚本。</translation>
    </message>
    <message>
        <source>sbatch takes the = as part of the value.</source>
        <translation>sbatch 会将 = 当作值的一部分。</translation>
    </message>
    <message>
        <source>Write --option=value with no spaces, or -o value with no =.</source>
        <translation>请写成 --option=value（不加空格），或 -o value（不加 =）。</translation>
    </message>
    <message>
        <source>Close it up</source>
        <translation>去掉多余字符</translation>
    </message>
    <message>
        <source>%1 is not one of Slurm&apos;s own options.</source>
        <translation>%1 不是 Slurm 自带的选项。</translation>
    </message>
    <message>
        <source>It works only where the cluster has a plugin for it.</source>
        <translation>只有集群装有相应插件时才有效。</translation>
    </message>
    <message>
        <source>%1 is the start of several options, so sbatch refuses the script.</source>
        <translation>有多个选项以 %1 开头，因此 sbatch 会拒绝脚本。</translation>
    </message>
    <message>
        <source>sbatch has no option %1, and refuses the script.</source>
        <translation>sbatch 没有 %1 选项，会拒绝脚本。</translation>
    </message>
    <message>
        <source>Remove it, unless your cluster adds that option.</source>
        <translation>除非你的集群添加了该选项，否则请删除。</translation>
    </message>
    <message>
        <source>Did you mean --%1?</source>
        <translation>是否想写 --%1？</translation>
    </message>
    <message>
        <source>Put a value that has spaces in quotes, and a # before a remark.</source>
        <translation>含空格的值请加引号，注释前请加 #。</translation>
    </message>
    <message>
        <source>An option begins with two dashes.</source>
        <translation>选项以两个连字符开头。</translation>
    </message>
    <message>
        <source>A value has no spaces in it.</source>
        <translation>值中不能有空格。</translation>
    </message>
    <message>
        <source>Make it a remark</source>
        <translation>改为注释</translation>
    </message>
    <message>
        <source>Quote it</source>
        <translation>加上引号</translation>
    </message>
    <message>
        <source>“%1” is neither an option nor a value, so sbatch refuses the script.</source>
        <translation>“%1”既不是选项也不是值，因此 sbatch 会拒绝脚本。</translation>
    </message>
    <message>
        <source>A quote is not closed, so sbatch refuses the script.</source>
        <translation>引号未闭合，因此 sbatch 会拒绝脚本。</translation>
    </message>
    <message>
        <source>Close it, or put a backslash before an apostrophe.</source>
        <translation>请补全引号，或在撇号前加反斜杠。</translation>
    </message>
    <message>
        <source>%1 has no value, so sbatch refuses the script.</source>
        <translation>%1 缺少值，因此 sbatch 会拒绝脚本。</translation>
    </message>
    <message>
        <source>Give it one, or remove it.</source>
        <translation>请指定一个值，或将其删除。</translation>
    </message>
    <message>
        <source>%1 takes no value, so sbatch refuses the script.</source>
        <translation>%1 不接受值，因此 sbatch 会拒绝脚本。</translation>
    </message>
    <message>
        <source>Write it alone, or remove it.</source>
        <translation>请只写选项本身，或将其删除。</translation>
    </message>
    <message>
        <source>Write a whole number and K, M, G or T, such as 1536M.</source>
        <translation>请写整数加 K、M、G 或 T，如 1536M。</translation>
    </message>
    <message>
        <source>Write hours:minutes:seconds, or days-hours:minutes:seconds.</source>
        <translation>请按“时:分:秒”或“天-时:分:秒”书写。</translation>
    </message>
    <message>
        <source>Write a whole number above zero.</source>
        <translation>请填写大于零的整数。</translation>
    </message>
    <message>
        <source>Write a number, or a range such as 2-4.</source>
        <translation>请填写一个数或范围，如 2-4。</translation>
    </message>
    <message>
        <source>Write gpu:COUNT or gpu:TYPE:COUNT.</source>
        <translation>请写成 gpu:COUNT 或 gpu:TYPE:COUNT。</translation>
    </message>
    <message>
        <source>Write COUNT or TYPE:COUNT.</source>
        <translation>请写成 COUNT 或 TYPE:COUNT。</translation>
    </message>
    <message>
        <source>Write a range or a list, such as 0-9, 1-99:2 or 1,3,7%2.</source>
        <translation>请填写范围或列表，如 0-9、1-99:2 或 1,3,7%2。</translation>
    </message>
    <message>
        <source>Write a signal and whole seconds up to 65535, such as B:USR1@300.</source>
        <translation>请填写信号和不超过 65535 的整数秒数，如 B:USR1@300。</translation>
    </message>
    <message>
        <source>man sbatch lists what it takes.</source>
        <translation>可用 man sbatch 查看可取的值。</translation>
    </message>
    <message>
        <source>%1 has no value, so sbatch takes the next directive for one.</source>
        <translation>%1 缺少值，因此 sbatch 会将下一条指令当作它的值。</translation>
    </message>
    <message>
        <source>No shell reads a directive. Write the value out, or give it on sbatch&apos;s command line.</source>
        <translation>指令不经 shell 解析。请直接写出该值，或在 sbatch 命令行中指定。</translation>
    </message>
    <message>
        <source>Slurm refuses “%1” as the value of %2.</source>
        <translation>Slurm 不接受“%1”作为 %2 的值。</translation>
    </message>
    <message>
        <source>%1 needs Slurm %2 or later.</source>
        <translation>%1 需要 Slurm %2 或更高版本。</translation>
    </message>
    <message>
        <source>sbatch --version tells which the cluster has.</source>
        <translation>可用 sbatch --version 查看集群的版本。</translation>
    </message>
    <message>
        <source>Later versions of Slurm have several options that start like this one, and refuse it.</source>
        <translation>较新版本的 Slurm 有多个以此开头的选项，会拒绝这种写法。</translation>
    </message>
    <message>
        <source>Write %1 in full.</source>
        <translation>请完整写出 %1。</translation>
    </message>
    <message>
        <source>sbatch refuses --%1 together with --%2, on line %3.</source>
        <translation>sbatch 不允许 --%1 与第 %3 行的 --%2 同时使用。</translation>
    </message>
    <message>
        <source>The tasks do not fit the nodes with so few on each, so Slurm refuses the job.</source>
        <translation>每个节点的任务数太少，这些节点容纳不下全部任务，因此 Slurm 会拒绝此作业。</translation>
    </message>
    <message>
        <source>Give two of --ntasks, --nodes and --ntasks-per-node.</source>
        <translation>请只指定 --ntasks、--nodes 和 --ntasks-per-node 中的两个。</translation>
    </message>
    <message>
        <source>The job asks for memory for each GPU, and for no GPU.</source>
        <translation>作业按每个 GPU 申请了内存，却未申请 GPU。</translation>
    </message>
    <message>
        <source>Add --gres=gpu:1, or use --mem.</source>
        <translation>请添加 --gres=gpu:1，或改用 --mem。</translation>
    </message>
    <message>
        <source>The job has fewer GPUs than nodes, so Slurm refuses it.</source>
        <translation>作业的 GPU 数少于节点数，因此 Slurm 会拒绝。</translation>
    </message>
    <message>
        <source>--gpus counts for the whole job.</source>
        <translation>--gpus 指整个作业的 GPU 总数。</translation>
    </message>
    <message>
        <source>The job&apos;s GPUs in all do not agree with those on each node, so Slurm refuses it.</source>
        <translation>作业的 GPU 总数与每个节点的 GPU 数不一致，因此 Slurm 会拒绝。</translation>
    </message>
    <message>
        <source>Ask for GPUs with one option.</source>
        <translation>请只用一个选项申请 GPU。</translation>
    </message>
    <message>
        <source>Slurm refuses a job that asks for GPUs both with a type and without.</source>
        <translation>申请 GPU 时若一处指定类型而另一处未指定，Slurm 会拒绝作业。</translation>
    </message>
    <message>
        <source>Slurm refuses --gpus-per-task without a number of tasks.</source>
        <translation>未指定任务数时，Slurm 会拒绝 --gpus-per-task。</translation>
    </message>
    <message>
        <source>Add --ntasks.</source>
        <translation>请添加 --ntasks。</translation>
    </message>
    <message>
        <source>One task with %1</source>
        <translation>单个任务，%1</translation>
    </message>
    <message>
        <source>For threads, ask for one task and --cpus-per-task. For MPI, start the program with srun.</source>
        <translation>多线程程序请申请一个任务并使用 --cpus-per-task。MPI 程序请用 srun 启动。</translation>
    </message>
    <message>
        <source>It starts them itself</source>
        <translation>程序会自行启动它们</translation>
    </message>
    <message>
        <source>Nothing starts the program on the other nodes, so it runs on the first and the rest sit idle.</source>
        <translation>没有命令在其他节点上启动程序，因此只有第一个节点运行，其余节点闲置。</translation>
    </message>
    <message>
        <source>The script asks for %1 tasks, and runs the program once. Tasks can land on other nodes, where its threads cannot reach them.</source>
        <translation>脚本申请了 %1 个任务，却只运行一次程序。任务可能分配到其他节点，而程序的线程无法使用那些节点。</translation>
    </message>
    <message numerus="yes">
        <source>The program is told to run %n thread(s), so the rest of its %1 sit idle.</source>
        <translation>
            <numerusform>程序被设为运行 %n 个线程，因此 %1 中的其余核心会闲置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) would share %1, which is slower than one on each.</source>
        <translation>
            <numerusform>%n 个线程将共用 %1，比每核一个线程更慢。</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the cores</source>
        <translation>与核心数保持一致</translation>
    </message>
    <message>
        <source>Ask for %1</source>
        <translation>申请 %1</translation>
    </message>
    <message>
        <source>Use $SLURM_CPUS_PER_TASK, so that the two always agree.</source>
        <translation>请使用 $SLURM_CPUS_PER_TASK，使两者始终一致。</translation>
    </message>
    <message>
        <source>%1 is empty unless the job asks with --%2.</source>
        <translation>除非作业指定了 --%2，否则 %1 为空。</translation>
    </message>
    <message>
        <source>Add the directive, unless you give it on sbatch&apos;s command line.</source>
        <translation>请添加该指令，除非你会在 sbatch 命令行中指定。</translation>
    </message>
    <message>
        <source>%1 starts %2 ranks, and the job has %3.</source>
        <translation>%1 会启动 %2 个进程，而作业有 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Use $SLURM_NTASKS, so that the two always agree.</source>
        <translation>请使用 $SLURM_NTASKS，使两者始终一致。</translation>
    </message>
    <message>
        <source>Follow the tasks</source>
        <translation>与任务数保持一致</translation>
    </message>
    <message>
        <source>Use one GPU</source>
        <translation>使用一个 GPU</translation>
    </message>
    <message>
        <source>My code uses them all</source>
        <translation>我的代码会全部用到</translation>
    </message>
    <message>
        <source>%1: the script asks for %2, and the job uses %3.</source>
        <translation>%1：脚本申请 %2，作业使用 %3。</translation>
    </message>
    <message>
        <source>With too little, it crawls or is killed.</source>
        <translation>申请太少，作业会极慢或被终止。</translation>
    </message>
    <message>
        <source>It waits longer, and keeps others waiting.</source>
        <translation>作业会排队更久，也会让别人久等。</translation>
    </message>
    <message>
        <source>The job uses no GPU memory, so a GPU would sit idle.</source>
        <translation>作业不使用显存，因此 GPU 会闲置。</translation>
    </message>
    <message>
        <source>The job uses GPU memory, but asks for no GPU.</source>
        <translation>作业使用显存，却未申请 GPU。</translation>
    </message>
    <message>
        <source>Without asking, it cannot see one.</source>
        <translation>不申请就无法访问 GPU。</translation>
    </message>
    <message>
        <source>Use no GPU</source>
        <translation>不使用 GPU</translation>
    </message>
    <message>
        <source>copy it over, then log in</source>
        <translation>复制到集群，然后登录</translation>
    </message>
    <message>
        <source>submit it, from your program&apos;s folder</source>
        <translation>在程序所在的文件夹中提交</translation>
    </message>
    <message>
        <source>see it wait and run</source>
        <translation>查看排队和运行状态</translation>
    </message>
    <message>
        <source>follow its output</source>
        <translation>跟踪输出</translation>
    </message>
    <message>
        <source>review it; step 3 reads what this prints</source>
        <translation>查看用量；第 3 步可读取此输出</translation>
    </message>
    <message>
        <source>size the next run from what it used</source>
        <translation>根据实际用量估算下次运行</translation>
    </message>
    <message>
        <source>Stop at the first failure, so that the job&apos;s state tells the truth.</source>
        <translation>出错即停止，使作业状态如实反映结果。</translation>
    </message>
    <message>
        <source>for each GPU&apos;s process</source>
        <translation>用于每个 GPU 的进程</translation>
    </message>
    <message>
        <source>so that the command&apos;s own shell has what these lines define</source>
        <translation>使命令自己的 shell 也能使用这些行定义的内容</translation>
    </message>
    <message>
        <source>Keep downloaded models and packages out of the small home.</source>
        <translation>避免下载的模型和软件包占用较小的主目录。</translation>
    </message>
    <message>
        <source>Without its GPU, a program may crawl along on the CPU for hours.</source>
        <translation>没有 GPU 时，程序可能在 CPU 上缓慢运行数小时。</translation>
    </message>
    <message>
        <source>This job cannot see its GPU.</source>
        <translation>此作业无法访问其 GPU。</translation>
    </message>
    <message>
        <source>Work on the node&apos;s local disk. Only $JOB_OUTPUT is copied back.</source>
        <translation>在节点的本地磁盘上工作。只有 $JOB_OUTPUT 会被复制回来。</translation>
    </message>
    <message>
        <source>Each task takes one line of the list, as $JOB_ITEM. Blank lines do not count.</source>
        <translation>每个任务取列表中的一行作为 $JOB_ITEM。空行不计。</translation>
    </message>
    <message>
        <source>The job is sized for a list of %1 lines. This one has:</source>
        <translation>此作业按 %1 行的列表估算。当前列表的行数为：</translation>
    </message>
    <message>
        <source>Other jobs share this disk, so check that there is room.</source>
        <translation>此磁盘与其他作业共用，因此先检查空间是否足够。</translation>
    </message>
    <message>
        <source>The local disk has less than %1 free.</source>
        <translation>本地磁盘的可用空间不足 %1。</translation>
    </message>
    <message>
        <source>the last segment&apos;s checkpoints</source>
        <translation>上一段的检查点</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: %2 -&gt; %3 -&gt; %4 (%5)</source>
        <translation>%1：%2 -&gt; %3 -&gt; %4（%5）</translation>
    </message>
    <message>
        <source>%1: not considered</source>
        <translation>%1：未考虑</translation>
    </message>
    <message>
        <source>%1: unknown -&gt; %2 for a trial</source>
        <translation>%1：未知 -&gt; %2（用于试运行）</translation>
    </message>
    <message>
        <source>Here cores come with the allocation, and must not be asked for.</source>
        <translation>此集群的核心随资源一并分配，不能单独申请。</translation>
    </message>
    <message>
        <source>Here RAM comes with the allocation, and is not asked for.</source>
        <translation>此集群的内存随资源一并分配，无需单独申请。</translation>
    </message>
    <message>
        <source>local disk</source>
        <translation>本地磁盘</translation>
    </message>
    <message>
        <source>A warning %1 before the end leaves time to save the work.</source>
        <translation>在结束前 %1 发出警告，以留出时间保存进度。</translation>
    </message>
    <message>
        <source>Sized by jobfit for %1.</source>
        <translation>由 jobfit 针对 %1 估算。</translation>
    </message>
    <message>
        <source>Each resource reads: peak -&gt; with headroom -&gt; request (source).</source>
        <translation>每项资源的格式：峰值 -&gt; 含余量 -&gt; 申请量（来源）。</translation>
    </message>
    <message>
        <source>another shell calls it</source>
        <translation>由另一个 shell 调用</translation>
    </message>
    <message>
        <source>Put your command here, in place of the next line.</source>
        <translation>请用你的命令替换下一行。</translation>
    </message>
    <message>
        <source>This script has no command yet.</source>
        <translation>此脚本还没有命令。</translation>
    </message>
    <message>
        <source>The nodes meet at this one, on a port that follows the job&apos;s number.</source>
        <translation>各节点通过此节点建立连接，端口由作业编号决定。</translation>
    </message>
    <message>
        <source>Record the peaks. Without jobfit, log what other tools see, to paste back.</source>
        <translation>记录峰值。若没有 jobfit，则将其他工具的观测结果写入日志，以便粘贴回来。</translation>
    </message>
    <message>
        <source>The copy failed. The results are still in</source>
        <translation>复制失败。结果仍位于</translation>
    </message>
    <message>
        <source>However the job ends, stop the program and copy its results back.</source>
        <translation>无论作业如何结束，都停止程序并将结果复制回来。</translation>
    </message>
    <message>
        <source>Stop the program, and queue the next segment if there is one.</source>
        <translation>停止程序；如果还有下一段，则将其加入队列。</translation>
    </message>
    <message>
        <source>Pass USR1 to the processes that handle it. It would kill a wrapper or a pipe.</source>
        <translation>只将 USR1 传给会处理它的进程，否则会终止包装程序或管道。</translation>
    </message>
    <message>
        <source>The segment&apos;s time is up. Unless the program fails as it saves, queue again.</source>
        <translation>本段时间已到。只要程序保存时未出错，就重新排队。</translation>
    </message>
    <message>
        <source>Not finished after %1 segments.</source>
        <translation>运行 %1 段后仍未完成。</translation>
    </message>
    <message>
        <source>In the background and in its own group, so that the traps can act on it.</source>
        <translation>在后台以独立的进程组运行，以便 trap 对其进行控制。</translation>
    </message>
    <message>
        <source>Cores the program can use</source>
        <translation>程序可利用的核心数</translation>
    </message>
    <message>
        <source>Peak GPU memory</source>
        <translation>显存峰值</translation>
    </message>
    <message>
        <source>Peak RAM</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>运行时间</translation>
    </message>
    <message>
        <source>The storage is not itemised.</source>
        <translation>存储未分项列出。</translation>
    </message>
    <message>
        <source>The storage is for: %1.</source>
        <translation>存储用于：%1。</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估算值</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Sizing worksheet</source>
        <translation>资源估算表</translation>
    </message>
    <message>
        <source>Sizing worksheet: %1</source>
        <translation>资源估算表：%1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>With headroom</source>
        <translation>含余量</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>申请量</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>It goes in %1.</source>
        <translation>存放位置：%1。</translation>
    </message>
    <message>
        <source>The request is for the tier %1 of %2.</source>
        <translation>此申请针对 %2 的节点类型 %1。</translation>
    </message>
    <message>
        <source>%1 on each tier</source>
        <translation>各节点类型的%1</translation>
    </message>
    <message>
        <source>█ is the peak, ▒ the headroom and · what is spare. The line is all that a node has.</source>
        <translation>█ 为峰值，▒ 为余量，· 为剩余。整行表示一个节点的总量。</translation>
    </message>
    <message>
        <source>For %1, the typed %2 is used, but a run showed %3.</source>
        <translation>%1采用了手动输入的 %2，但某次运行显示为 %3。</translation>
    </message>
    <message>
        <source>Use the run&apos;s</source>
        <translation>采用运行的数值</translation>
    </message>
    <message>
        <source>The run had %1 GPUs in a node, and this asks for one.</source>
        <translation>那次运行在一个节点上有 %1 个 GPU，而此处只申请一个。</translation>
    </message>
    <message>
        <source>If the program used them all, one will take longer, and may not hold the model.</source>
        <translation>如果程序用到了全部 GPU，只用一个会更慢，还可能装不下模型。</translation>
    </message>
    <message>
        <source>It uses all %1</source>
        <translation>%1 个全都用到</translation>
    </message>
    <message>
        <source>It uses one</source>
        <translation>只用一个</translation>
    </message>
    <message>
        <source>Add a trial of another size, which tells start-up from the cost of each sample.</source>
        <translation>请再添加一次不同规模的试运行，以区分启动耗时和每个样本的耗时。</translation>
    </message>
    <message>
        <source>The trials show %1 of start-up, then %2 for each thousand samples.</source>
        <translation>试运行显示启动耗时 %1，之后每千个样本耗时 %2。</translation>
    </message>
    <message>
        <source>The time is one trial&apos;s, multiplied by %1, and so is its start-up.</source>
        <translation>时间由单次试运行乘以 %1 得出，启动耗时也被同比放大。</translation>
    </message>
    <message>
        <source>RAM grows with the input, by %1 for each thousand samples.</source>
        <translation>内存随输入增长，每千个样本增加 %1。</translation>
    </message>
    <message>
        <source>RAM does not grow with the input.</source>
        <translation>内存不随输入增长。</translation>
    </message>
    <message>
        <source>RAM is as in the trial. If the program loads all its input, the full run needs more.</source>
        <translation>内存沿用试运行的数值。如果程序会载入全部输入，完整运行将需要更多内存。</translation>
    </message>
    <message>
        <source>A trial of another size tells whether it grows.</source>
        <translation>再做一次不同规模的试运行，即可知道是否会增长。</translation>
    </message>
    <message>
        <source>The storage is the trial&apos;s, multiplied by %1.</source>
        <translation>存储由试运行的数值乘以 %1 得出。</translation>
    </message>
    <message>
        <source>If it does not grow with the samples, say so.</source>
        <translation>如果存储不随样本数增长，请注明。</translation>
    </message>
    <message>
        <source>A trial has a size, but the full run has none to scale it to.</source>
        <translation>试运行填写了规模，但完整运行没有，因此无法换算。</translation>
    </message>
    <message>
        <source>Give the full run&apos;s samples, epochs and batch wherever a trial has them.</source>
        <translation>试运行中填写了的样本数、轮数和批大小，完整运行也请填写。</translation>
    </message>
    <message>
        <source>Run in %1 segments</source>
        <translation>分 %1 段运行</translation>
    </message>
    <message>
        <source>Cut its headroom to %1</source>
        <translation>将余量降至 %1</translation>
    </message>
    <message>
        <source>A program that resumes from checkpoints can run in segments.</source>
        <translation>能从检查点恢复的程序可以分段运行。</translation>
    </message>
    <message>
        <source>Use a CUDA %1 build</source>
        <translation>使用 CUDA %1 版</translation>
    </message>
    <message>
        <source>%1 is an AMD card, which does not run CUDA software.</source>
        <translation>%1 是 AMD 显卡，无法运行 CUDA 软件。</translation>
    </message>
    <message>
        <source>Install the ROCm build of your software first.</source>
        <translation>请先安装软件的 ROCm 版。</translation>
    </message>
    <message>
        <source>I have a ROCm build</source>
        <translation>我有 ROCm 版</translation>
    </message>
    <message>
        <source>%1 has Arm processors, which do not run x86 programs or environments.</source>
        <translation>%1 使用 Arm 处理器，无法运行 x86 程序或环境。</translation>
    </message>
    <message>
        <source>Build your environment on one of these nodes first.</source>
        <translation>请先在此类节点上构建环境。</translation>
    </message>
    <message>
        <source>I have an Arm build</source>
        <translation>我有 Arm 版</translation>
    </message>
    <message>
        <source>This assumes software built for CUDA 12: %1 cannot run CUDA 13.</source>
        <translation>此处假定软件基于 CUDA 12 构建：%1 无法运行 CUDA 13。</translation>
    </message>
    <message>
        <source>What pip installs as PyTorch today needs CUDA 13. In Python, torch.version.cuda tells.</source>
        <translation>目前 pip 安装的 PyTorch 需要 CUDA 13。可在 Python 中通过 torch.version.cuda 查看。</translation>
    </message>
    <message>
        <source>Mine needs CUDA %1</source>
        <translation>我的软件需要 CUDA %1</translation>
    </message>
    <message>
        <source>Mine is built for CUDA %1</source>
        <translation>我的软件基于 CUDA %1 构建</translation>
    </message>
    <message>
        <source>With software built for CUDA 12, the smaller %1 would do.</source>
        <translation>如果软件基于 CUDA 12 构建，较小的 %1 就够用。</translation>
    </message>
    <message>
        <source>PyTorch has such a build up to version 2.14, called cu126.</source>
        <translation>PyTorch 2.14 及更早版本提供这种构建，名为 cu126。</translation>
    </message>
    <message>
        <source>If the job streams very large data, %1 has unified CPU and GPU memory.</source>
        <translation>如果作业需要流式处理海量数据，%1 具有 CPU 与 GPU 统一内存。</translation>
    </message>
    <message>
        <source>It is scarce, so take it only for that.</source>
        <translation>此类资源稀缺，请仅在确有需要时使用。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>The recipe guesses %1 on %2. With headroom that is over the limit, so the request is held to %3.</source>
        <translation>模板估计在 %2 上需要 %1。加上余量后超出时限，因此申请量限定为 %3。</translation>
    </message>
    <message>
        <source>Time a trial. If the guess is right, the job needs checkpoints and segments, or less work.</source>
        <translation>请通过试运行计时。如果估计无误，作业需要借助检查点分段运行，或减少工作量。</translation>
    </message>
    <message>
        <source>%1 gives less than is recommended, but meets the minimum: %2, %3 of RAM and %4 of disk.</source>
        <translation>%1 低于推荐配置，但满足最低要求：%2、%3 内存和 %4 磁盘。</translation>
    </message>
    <message>
        <source>The card of %1 is not in the catalogue, so whether it runs this job is unchecked.</source>
        <translation>%1 的显卡不在显卡目录中，因此未检查其能否运行此作业。</translation>
    </message>
    <message>
        <source>A short trial on it tells.</source>
        <translation>在其上做一次简短的试运行即可确认。</translation>
    </message>
    <message>
        <source>The GPU memory of %1 is unknown, so it is unchecked.</source>
        <translation>%1 的显存未知，因此未作检查。</translation>
    </message>
    <message>
        <source>On such a node, nvidia-smi shows it.</source>
        <translation>可在此类节点上用 nvidia-smi 查看。</translation>
    </message>
    <message>
        <source>Slurm does not count the RAM of %1, so it is unchecked.</source>
        <translation>Slurm 不统计 %1 的内存，因此未检查。</translation>
    </message>
    <message>
        <source>On such a node, free -h shows it.</source>
        <translation>在这类节点上运行 free -h 即可查看。</translation>
    </message>
    <message>
        <source>The size of the local disk on %1 is unknown, so it is unchecked.</source>
        <translation>%1 的本地磁盘大小未知，因此未作检查。</translation>
    </message>
    <message>
        <source>The script stops at once if there is too little.</source>
        <translation>如果空间不足，脚本会立即停止。</translation>
    </message>
    <message>
        <source>Whether the local disk of %1 is an SSD is unchecked.</source>
        <translation>未检查 %1 的本地磁盘是否为 SSD。</translation>
    </message>
    <message>
        <source>Ask the cluster&apos;s staff: neither a folder&apos;s name nor a device&apos;s proves it.</source>
        <translation>请咨询集群管理员：仅凭文件夹名或设备名无法确定。</translation>
    </message>
    <message>
        <source>RAM comes with the cores here, %1 with each, so the job takes more than it uses.</source>
        <translation>此集群的内存随核心分配，每核 %1，因此作业占用的核心多于实际使用的核心。</translation>
    </message>
    <message>
        <source>No tier holds this job. The nearest is %1.</source>
        <translation>没有节点类型能容纳此作业。最接近的是 %1。</translation>
    </message>
    <message>
        <source>Slurm does not tell the size of some cards: if you know it, give it on step 1.</source>
        <translation>Slurm 未提供部分显卡的显存大小：如果你知道，请在第 1 步填写。</translation>
    </message>
    <message>
        <source>%1 has no tier called “%2”.</source>
        <translation>%1 没有名为“%2”的节点类型。</translation>
    </message>
    <message>
        <source>Use the recommended tier</source>
        <translation>使用推荐的节点类型</translation>
    </message>
    <message>
        <source>In %1, a running job can be stopped to make room for another.</source>
        <translation>在 %1 中，运行中的作业可能被其他作业抢占。</translation>
    </message>
    <message>
        <source>Have the program save checkpoints, or choose another tier.</source>
        <translation>请让程序保存检查点，或选择其他节点类型。</translation>
    </message>
    <message>
        <source>The job&apos;s name</source>
        <translation>作业名</translation>
    </message>
    <message>
        <source>The account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>The partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>The QOS</source>
        <translation>QOS 名称</translation>
    </message>
    <message>
        <source>The mail address</source>
        <translation>邮箱地址</translation>
    </message>
    <message>
        <source>%1 is longer than the %2 bytes that Slurm takes.</source>
        <translation>%1超过了 Slurm 允许的 %2 字节。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>请缩短。</translation>
    </message>
    <message>
        <source>The $ in “%1” is taken as part of the folder&apos;s name.</source>
        <translation>“%1”中的 $ 会被当作文件夹名的一部分。</translation>
    </message>
    <message>
        <source>Write the path out. Only ~ or $HOME at its start stands for something.</source>
        <translation>请写出完整路径。只有开头的 ~ 或 $HOME 会被展开。</translation>
    </message>
    <message>
        <source>The script has no command to run yet.</source>
        <translation>脚本还没有要运行的命令。</translation>
    </message>
    <message>
        <source>Give one, or put it in the marked place before you submit.</source>
        <translation>请填写命令，或在提交前将其写到标记的位置。</translation>
    </message>
    <message>
        <source>The command does not name the local disk, so its files may fill your quota instead.</source>
        <translation>命令未引用本地磁盘，因此其文件可能会占满你的配额。</translation>
    </message>
    <message>
        <source>Have it write results to &quot;$%1&quot;, and other files to &quot;$TMPDIR&quot;. Inputs that you name are at &quot;$%2&quot;.</source>
        <translation>请让它将结果写入 &quot;$%1&quot;，其他文件写入 &quot;$TMPDIR&quot;。你指定的输入位于 &quot;$%2&quot;。</translation>
    </message>
    <message>
        <source>The command reads &quot;$%1&quot;, but no inputs are named.</source>
        <translation>命令读取 &quot;$%1&quot;，但未指定输入。</translation>
    </message>
    <message>
        <source>Name the folder that holds them.</source>
        <translation>请指定输入所在的文件夹。</translation>
    </message>
    <message>
        <source>Unless the program reads $%1, every task does the same work.</source>
        <translation>除非程序读取 $%1，否则每个任务做的都是同样的工作。</translation>
    </message>
    <message>
        <source>It holds the task&apos;s line of the list.</source>
        <translation>它保存列表中与该任务对应的那一行。</translation>
    </message>
    <message>
        <source>The command reads &quot;$%1&quot;, but no list is named.</source>
        <translation>命令读取 &quot;$%1&quot;，但未指定列表。</translation>
    </message>
    <message>
        <source>Name the file that has one input on each line.</source>
        <translation>请指定每行一个输入的列表文件。</translation>
    </message>
    <message>
        <source>Use it to pick the input. It runs from %1 to %2.</source>
        <translation>请用它来选择输入。其取值为 %1 到 %2。</translation>
    </message>
    <message>
        <source>Apptainer needs an image.</source>
        <translation>Apptainer 需要镜像。</translation>
    </message>
    <message>
        <source>Name a .sif file, or an address such as docker://python:3.12.</source>
        <translation>请指定 .sif 文件，或 docker://python:3.12 这样的地址。</translation>
    </message>
    <message>
        <source>The command runs inside the container, where there is usually no srun.</source>
        <translation>命令在容器内运行，而容器内通常没有 srun。</translation>
    </message>
    <message>
        <source>Leave srun out: the script adds it where it is needed.</source>
        <translation>请去掉 srun：脚本会在需要时自动添加。</translation>
    </message>
    <message>
        <source>Each of a node&apos;s %1 tasks would start its own torchrun.</source>
        <translation>节点上的 %1 个任务会各自启动一个 torchrun。</translation>
    </message>
    <message>
        <source>Give the number of nodes and GPUs, and leave the tasks at one.</source>
        <translation>请填写节点数和 GPU 数，任务数保持为 1。</translation>
    </message>
    <message>
        <source>jobfit cannot put torchrun into this command, so it does not start once for each GPU.</source>
        <translation>jobfit 无法在此命令中加入 torchrun，因此不会为每块 GPU 各启动一次。</translation>
    </message>
    <message>
        <source>Write torchrun in place of python, with one task on each node. jobfit adds its options.</source>
        <translation>用 torchrun 代替 python，每个节点一个任务。jobfit 会补上其选项。</translation>
    </message>
    <message>
        <source>torchrun starts the program %1 times, once for each GPU.</source>
        <translation>torchrun 会启动程序 %1 次，每个 GPU 一次。</translation>
    </message>
    <message>
        <source>That suits DistributedDataParallel, FSDP, Lightning and Hugging Face&apos;s Trainer. Turn it off for a program that spreads itself.</source>
        <translation>这适用于 DistributedDataParallel、FSDP、Lightning 和 Hugging Face 的 Trainer。如果程序会自行分配到多个 GPU，请关闭此项。</translation>
    </message>
    <message>
        <source>Copying %1 of results back can take %2, and the job keeps only %3 for it.</source>
        <translation>复制回 %1 的结果可能需要 %2，而作业只为此预留了 %3。</translation>
    </message>
    <message>
        <source>If all %1 are results, copying them back can take %2, and the job keeps only %3 for it.</source>
        <translation>如果 %1 全是结果，复制回来可能需要 %2，而作业只为此预留了 %3。</translation>
    </message>
    <message>
        <source>Keep fewer checkpoints, or write them straight to a lasting place.</source>
        <translation>请少保留一些检查点，或将其直接写入持久存储。</translation>
    </message>
    <message>
        <source>Itemise the storage, and the copy gets the time that it needs.</source>
        <translation>分项填写存储，即可为复制预留足够的时间。</translation>
    </message>
    <message>
        <source>The job is short enough for the QOS %1, which starts it sooner.</source>
        <translation>作业用时较短，可使用 QOS %1，从而更快启动。</translation>
    </message>
    <message>
        <source>It also caps the time, so clear it if the job grows.</source>
        <translation>它也会限制时长，因此作业变大时请清除此项。</translation>
    </message>
    <message>
        <source>What your own srun starts is out of sight, so its peaks will not be recorded.</source>
        <translation>你自己的 srun 启动的进程无法监测，因此不会记录其峰值。</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) will run at once, which is all that one user may have here.</source>
        <translation>
            <numerusform>将同时运行 %n 个任务，这是此集群单个用户的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>The others wait their turn.</source>
        <translation>其余任务依次排队。</translation>
    </message>
    <message>
        <source>The job runs in up to %1 segments of %2, and queues again between them.</source>
        <translation>作业最多分 %1 段运行，每段 %2，各段之间重新排队。</translation>
    </message>
    <message>
        <source>The program must resume from its last checkpoint when it starts. It gets the signal USR1 %1 before each segment ends, and should then save and exit.</source>
        <translation>程序启动时必须从最近的检查点恢复。每段结束前 %1，程序会收到 USR1 信号，此时应保存并退出。</translation>
    </message>
    <message>
        <source>Under torchrun, every rank must.</source>
        <translation>使用 torchrun 时，每个进程都必须如此。</translation>
    </message>
    <message numerus="yes">
        <source>%n array task(s)</source>
        <translation>
            <numerusform>%n 个数组任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Use a smaller batch or lower precision, or shard the model over several GPUs and give the peak of each. More RAM does not help.</source>
        <translation>请减小批大小或降低精度，或将模型分片到多个 GPU 并填写每个 GPU 的峰值。增加内存没有帮助。</translation>
    </message>
    <message>
        <source>Load the data in chunks, use fewer workers, or split the inputs into an array. A larger GPU does not help.</source>
        <translation>请分块加载数据、减少工作进程，或将输入拆分为作业数组。换用更大的 GPU 没有帮助。</translation>
    </message>
    <message>
        <source>Keep fewer checkpoints, or split the inputs into an array.</source>
        <translation>请少保留一些检查点，或将输入拆分为作业数组。</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>还差 %1</translation>
    </message>
    <message>
        <source>The job needs %1 on a node, and can have %2 on %3: %4 short.</source>
        <translation>作业在单个节点上需要 %1，而 %3 最多提供 %2：还差 %4。</translation>
    </message>
    <message>
        <source>Threads cannot span nodes. Run fewer, or split the work into an array or MPI tasks.</source>
        <translation>线程不能跨节点。请减少线程，或将工作拆分为作业数组或 MPI 任务。</translation>
    </message>
    <message>
        <source>RAM comes with the GPUs here, %1 with each.</source>
        <translation>此集群的内存随 GPU 分配，每个 GPU %1。</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>Ask for %1 or fewer.</source>
        <translation>申请量请勿超过 %1。</translation>
    </message>
    <message>
        <source>The partition %1 takes jobs of at least %2.</source>
        <translation>分区 %1 要求作业至少申请 %2。</translation>
    </message>
    <message>
        <source>Use another partition.</source>
        <translation>请使用其他分区。</translation>
    </message>
    <message>
        <source>The job asks for %1, and a job on %3 may have %2.</source>
        <translation>作业申请 %1，而 %3 上的作业最多可用 %2。</translation>
    </message>
    <message>
        <source>The job asks for %1 in a node, and %3 has %2.</source>
        <translation>作业在单个节点上申请 %1，而 %3 只有 %2。</translation>
    </message>
    <message>
        <source>numbers up to %1</source>
        <translation>编号最大为 %1</translation>
    </message>
    <message>
        <source>The array&apos;s numbers run to %1, and may run to %2.</source>
        <translation>作业数组的编号达到 %1，而上限为 %2。</translation>
    </message>
    <message>
        <source>Number the tasks from 0, and add the offset in the command.</source>
        <translation>请从 0 开始为任务编号，并在命令中加上偏移量。</translation>
    </message>
    <message>
        <source>%1 or less would fit.</source>
        <translation>不超过 %1 即可满足限制。</translation>
    </message>
    <message>
        <source>%1 too long</source>
        <translation>超时 %1</translation>
    </message>
    <message>
        <source>So would %1 for the whole time.</source>
        <translation>也可保持时长不变，改用 %1。</translation>
    </message>
    <message>
        <source>The job needs %1, which is %2 over the limit of %3.</source>
        <translation>作业需要 %1，比时限 %3 多出 %2。</translation>
    </message>
    <message>
        <source>%1 for %2 is %3 GPU-hours, and a job may use %4.</source>
        <translation>%1 运行 %2 为 %3 卡时，而单个作业最多可用 %4。</translation>
    </message>
    <message>
        <source>%1 for %2 is %3 CPU-hours, and a job may use %4.</source>
        <translation>%1 运行 %2 为 %3 核时，而单个作业最多可用 %4。</translation>
    </message>
    <message>
        <source>%1: %2 short</source>
        <translation>%1：还差 %2</translation>
    </message>
    <message>
        <source>The job needs %1 of %2, and can have %3 on %4: %5 short.</source>
        <translation>作业需要 %1 %2，而 %4 最多提供 %3：还差 %5。</translation>
    </message>
    <message>
        <source>Run a small trial, and bring back its log or type its peak.</source>
        <translation>请做一次小规模试运行，然后导入其日志或输入其峰值。</translation>
    </message>
    <message>
        <source>There is nothing to size yet.</source>
        <translation>还没有可供估算的数据。</translation>
    </message>
    <message>
        <source>Give at least one peak: cores, GPU memory, RAM, storage or time.</source>
        <translation>请至少填写一项峰值：核心、显存、内存、存储或时间。</translation>
    </message>
    <message>
        <source>The number of cores is unknown, so this is a trial with %1.</source>
        <translation>核心数未知，因此这是一次试运行，使用 %1。</translation>
    </message>
    <message>
        <source>GPU memory is unknown, so this is a trial on the smallest suitable card.</source>
        <translation>显存未知，因此这是一次试运行，使用最小的适用显卡。</translation>
    </message>
    <message>
        <source>RAM is unknown, so this is a trial with %1.</source>
        <translation>内存未知，因此这是一次试运行，使用 %1。</translation>
    </message>
    <message>
        <source>The time is unknown, so this is a trial of at most %1.</source>
        <translation>时间未知，因此这是一次试运行，最长 %1。</translation>
    </message>
    <message>
        <source>Ask for one, or set GPU memory to 0.</source>
        <translation>请申请一个 GPU，或将显存设为 0。</translation>
    </message>
    <message>
        <source>Ask for none, or give the GPU memory that it uses.</source>
        <translation>请不要申请 GPU，或填写其显存用量。</translation>
    </message>
    <message>
        <source>Size the job again from a complete run at the full batch size.</source>
        <translation>请以正式的批大小完整运行一次，再据此重新估算。</translation>
    </message>
    <message>
        <source>Headroom is at least 50% for %1.</source>
        <translation>%1的余量至少为 50%。</translation>
    </message>
    <message>
        <source>The full run may need more %1 than this run showed.</source>
        <translation>完整运行所需的%1可能多于这次运行显示的用量。</translation>
    </message>
    <message>
        <source>This is a trial, which stops within %1. Give the program a small part of the work.</source>
        <translation>这是试运行，最长运行 %1。请只让程序处理一小部分工作。</translation>
    </message>
    <message>
        <source>Afterwards, bring back the .jobfit file that it leaves, or else its log.</source>
        <translation>结束后，请导入它生成的 .jobfit 文件或日志。</translation>
    </message>
    <message>
        <source>Back to the full run</source>
        <translation>恢复为完整运行</translation>
    </message>
    <message>
        <source>The recipe only guesses at %1.</source>
        <translation>模板对%1只是粗略估计。</translation>
    </message>
    <message>
        <source>A short trial shows the real figures before you queue for the full run.</source>
        <translation>在排队等待完整运行之前，简短的试运行可给出真实数值。</translation>
    </message>
    <message>
        <source>Write a trial first</source>
        <translation>先生成试运行脚本</translation>
    </message>
    <message>
        <source>The storage items add up to %1, but the %2 given as the whole is used.</source>
        <translation>各存储分项合计为 %1，但采用的是所填的总量 %2。</translation>
    </message>
    <message>
        <source>Clear the whole to use their sum.</source>
        <translation>清除总量即可采用分项之和。</translation>
    </message>
    <message>
        <source>There is little headroom on %1: a run just above the peak would fail.</source>
        <translation>%1的余量很小：用量略超峰值就会失败。</translation>
    </message>
    <message>
        <source>About 20% is usual.</source>
        <translation>通常约为 20%。</translation>
    </message>
    <message>
        <source>The job would use under 70% of the %1 it reserves.</source>
        <translation>作业的%1用量将不到申请量的 70%。</translation>
    </message>
    <message>
        <source>It waits longer and keeps others waiting. If its use is spiky, run more trials.</source>
        <translation>作业会排队更久，也会让别人久等。如果用量波动较大，请多做几次试运行。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>The job works on the node&apos;s local disk, which is erased when the job ends.</source>
        <translation>作业在节点的本地磁盘上运行，该磁盘会在作业结束时清空。</translation>
    </message>
    <message>
        <source>The script copies any inputs that you name there, and $JOB_OUTPUT back.</source>
        <translation>脚本会将你指定的输入复制过去，并将 $JOB_OUTPUT 复制回来。</translation>
    </message>
    <message>
        <source>The inputs and results, %1, do not fit %2, and local disk is erased after the job.</source>
        <translation>输入和结果共 %1，%2容纳不下，而本地磁盘会在作业结束后清空。</translation>
    </message>
    <message>
        <source>%1 does not fit %2, so the job works on the node&apos;s local disk, which is erased when the job ends.</source>
        <translation>%2容纳不下 %1，因此作业在节点的本地磁盘上运行，该磁盘会在作业结束时清空。</translation>
    </message>
    <message>
        <source>Inputs and results need a lasting home.</source>
        <translation>输入和结果需要持久的存放位置。</translation>
    </message>
    <message>
        <source>Keep the job&apos;s files there, and submit it from there.</source>
        <translation>请将作业的文件放在那里，并从那里提交。</translation>
    </message>
    <message>
        <source>Let jobfit choose the place</source>
        <translation>由 jobfit 选择位置</translation>
    </message>
    <message>
        <source>The job needs %1 of storage, %2 more than %3 holds.</source>
        <translation>作业需要 %1 存储，比%3的容量多 %2。</translation>
    </message>
    <message>
        <source>The job needs %1 in %2. Its size is unknown, so this is unchecked.</source>
        <translation>作业需要在%2中占用 %1。其容量未知，因此未作检查。</translation>
    </message>
    <message>
        <source>%1 does not fit %2, but fits %3.</source>
        <translation>%2容纳不下 %1，但%3可以。</translation>
    </message>
    <message>
        <source>the node&apos;s local disk</source>
        <translation>节点的本地磁盘</translation>
    </message>
    <message>
        <source>Ask for %1 or a quota increase, or keep fewer files.</source>
        <translation>请申请%1或提高配额，或少保留一些文件。</translation>
    </message>
    <message>
        <source>Ask for a shared directory or a quota increase, or keep fewer files.</source>
        <translation>请申请共享目录或提高配额，或少保留一些文件。</translation>
    </message>
    <message>
        <source>%1 has no storage called “%2”.</source>
        <translation>%1 没有名为“%2”的存储。</translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation>请选择其他位置。</translation>
    </message>
    <message>
        <source>The quotas of %1 are unknown, so storage is unchecked.</source>
        <translation>%1 的配额未知，因此未检查存储。</translation>
    </message>
    <message>
        <source>Make sure that you have %1 free.</source>
        <translation>请确保有 %1 可用空间。</translation>
    </message>
    <message>
        <source>All of the storage is counted once for each input, %1 in total.</source>
        <translation>全部存储按每个输入各计一次，共 %1。</translation>
    </message>
    <message>
        <source>Itemise it, and what the tasks share is counted once.</source>
        <translation>分项填写后，各任务共用的部分只计一次。</translation>
    </message>
    <message>
        <source>Code written for one GPU would leave %1 of these %2 idle, while others wait for them.</source>
        <translation>为单个 GPU 编写的代码会使这 %2 个 GPU 中的 %1 个闲置，而别人还在排队等待。</translation>
    </message>
    <message>
        <source>Ask for one, unless the program is written to use several.</source>
        <translation>除非程序支持多 GPU，否则请只申请一个。</translation>
    </message>
    <message>
        <source>%1 cannot feed %2 GPUs, which would wait for their data.</source>
        <translation>%1不足以为 %2 个 GPU 供给数据，GPU 将空等。</translation>
    </message>
    <message>
        <source>Allow at least %1 for each GPU.</source>
        <translation>请为每个 GPU 至少分配 %1。</translation>
    </message>
    <message>
        <source>%1 of RAM is little for %2 GPUs: each one&apos;s process loads its own libraries and data.</source>
        <translation>%1 内存对 %2 个 GPU 来说偏少：每个 GPU 的进程都会各自加载库和数据。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is more than the %2 that come with %n GPU(s) on %3.</source>
        <translation>
            <numerusform>%1超过了 %3 上 %n 个 GPU 配套的 %2 核。</numerusform>
        </translation>
    </message>
    <message>
        <source>The job may wait longer, and leaves the node&apos;s other GPUs short of cores. If it is refused, use fewer workers.</source>
        <translation>作业可能排队更久，还会使该节点的其他 GPU 缺少核心。如果被拒绝，请减少工作进程。</translation>
    </message>
    <message>
        <source>Your supervisor or instructor knows which is yours.</source>
        <translation>可向导师或任课教师询问你的账户。</translation>
    </message>
    <message>
        <source>It looks like %1. Your supervisor or instructor knows yours.</source>
        <translation>格式形如 %1。可向导师或任课教师询问你的账户。</translation>
    </message>
    <message>
        <source>Yours are: %1.</source>
        <translation>你的账户：%1。</translation>
    </message>
    <message>
        <source>A GPU job on %1 needs an account.</source>
        <translation>%1 上的 GPU 作业需要指定账户。</translation>
    </message>
    <message>
        <source>A job on %1 needs an account.</source>
        <translation>%1 上的作业需要指定账户。</translation>
    </message>
    <message>
        <source>%1 is only the form of an account: fill in its angle brackets.</source>
        <translation>%1 只是账户的格式：请替换其中的尖括号部分。</translation>
    </message>
    <message>
        <source>“%1” is not one of your accounts, so Slurm would refuse the job.</source>
        <translation>“%1”不是你的账户，Slurm 会拒绝此作业。</translation>
    </message>
    <message>
        <source>“%1” does not look like an account for this job.</source>
        <translation>“%1”看起来不是适用于此作业的账户。</translation>
    </message>
    <message>
        <source>“%1” is an account for GPU jobs, and this job uses no GPU.</source>
        <translation>“%1”是 GPU 作业的账户，而此作业不使用 GPU。</translation>
    </message>
    <message>
        <source>The profile has no partition “%1”, so its nodes and limits are unchecked.</source>
        <translation>集群配置文件中没有分区“%1”，因此未检查其节点和限制。</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1” that you may use.</source>
        <translation>集群中没有你可使用的分区“%1”。</translation>
    </message>
    <message>
        <source>The profile has no QOS “%1”, so its limits are unchecked.</source>
        <translation>集群配置文件中没有 QOS“%1”，因此未检查其限制。</translation>
    </message>
    <message>
        <source>The cluster has no QOS “%1” that you may use.</source>
        <translation>集群中没有你可使用的 QOS“%1”。</translation>
    </message>
    <message>
        <source>The nodes and limits of the partition %1 are unchecked.</source>
        <translation>未检查分区 %1 的节点和限制。</translation>
    </message>
    <message>
        <source>On the cluster, sbatch --test-only tells whether it takes this job.</source>
        <translation>在集群上运行 sbatch --test-only 可查看此作业是否会被接受。</translation>
    </message>
    <message>
        <source>The partition %1 takes only some accounts.</source>
        <translation>分区 %1 只接受部分账户。</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>请指定其中之一：%1。</translation>
    </message>
    <message>
        <source>Storage has not been considered.</source>
        <translation>尚未考虑存储。</translation>
    </message>
    <message>
        <source>Add up inputs, caches, temporary files, logs and checkpoints: a full quota fails the last save.</source>
        <translation>请合计输入、缓存、临时文件、日志和检查点：配额用满会导致最后一次保存失败。</translation>
    </message>
    <message numerus="yes">
        <source>scaled from %n trial(s)</source>
        <translation>
            <numerusform>由 %n 次试运行换算</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>%1, scaled from a trial</source>
        <translation>%1，由试运行换算</translation>
    </message>
    <message>
        <source>%1, a guess</source>
        <translation>%1，粗略估计</translation>
    </message>
    <message>
        <source>%1, a lower bound</source>
        <translation>%1，仅为下限</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>无 GPU</translation>
    </message>
    <message>
        <source>%1 a node</source>
        <translation>每节点 %1</translation>
    </message>
    <message>
        <source>%1 for a trial</source>
        <translation>%1（试运行）</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>用于：%1。</translation>
    </message>
    <message>
        <source>A guess, for the %1.</source>
        <translation>针对 %1 的粗略估计。</translation>
    </message>
    <message>
        <source>inputs %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>environment and caches %1</source>
        <translation>环境和缓存 %1</translation>
    </message>
    <message>
        <source>temporary files %1</source>
        <translation>临时文件 %1</translation>
    </message>
    <message>
        <source>results and logs %1</source>
        <translation>结果和日志 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s) of %1</source>
        <translation>
            <numerusform>%n 个 %1 的检查点</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>不满足</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s), each</source>
        <translation>
            <numerusform>%n 个任务，每个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 storage</source>
        <translation>%1 存储</translation>
    </message>
    <message>
        <source>fits with a ROCm build</source>
        <translation>使用 ROCm 版可满足</translation>
    </message>
    <message>
        <source>fits with an Arm build</source>
        <translation>使用 Arm 版可满足</translation>
    </message>
    <message>
        <source>GPU memory unchecked</source>
        <translation>显存未检查</translation>
    </message>
    <message>
        <source>local disk unchecked</source>
        <translation>本地磁盘未检查</translation>
    </message>
    <message>
        <source>time held to the limit</source>
        <translation>时间已压至时限</translation>
    </message>
    <message>
        <source>meets the minimum</source>
        <translation>满足最低要求</translation>
    </message>
    <message>
        <source>fits in %1 segments</source>
        <translation>分 %1 段可满足</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>满足</translation>
    </message>
    <message>
        <source>%1 is the best fit</source>
        <translation>%1 最合适</translation>
    </message>
    <message>
        <source>%1 fits too</source>
        <translation>%1 也满足需求</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 不满足需求</translation>
    </message>
    <message>
        <source>The job is over the time limit</source>
        <translation>作业超出时限</translation>
    </message>
    <message>
        <source>Nothing fits yet</source>
        <translation>暂无满足需求的节点类型</translation>
    </message>
    <message>
        <source>Choose another tier, or change what the job needs.</source>
        <translation>请选择其他节点类型，或调整作业需求。</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>不支持 %1</translation>
    </message>
    <message>
        <source>%1 cannot run %2.</source>
        <translation>%1 无法运行 %2。</translation>
    </message>
    <message>
        <source>cannot be singled out</source>
        <translation>无法单独指定</translation>
    </message>
    <message>
        <source>Slurm cannot be told to pick %1, and the job could get a card of only %2.</source>
        <translation>无法让 Slurm 指定选用 %1，作业可能分到显存只有 %2 的显卡。</translation>
    </message>
    <message>
        <source>BF16</source>
        <translation>BF16</translation>
    </message>
    <message>
        <source>FP8</source>
        <translation>FP8</translation>
    </message>
    <message>
        <source>FlashAttention</source>
        <translation>FlashAttention</translation>
    </message>
    <message>
        <source>CUDA</source>
        <translation>CUDA</translation>
    </message>
    <message>
        <source>CUDA %1</source>
        <translation>CUDA %1</translation>
    </message>
    <message>
        <source>sharded models</source>
        <translation>分片模型</translation>
    </message>
    <message>
        <source>no local disk</source>
        <translation>无本地磁盘</translation>
    </message>
    <message>
        <source>The job needs local disk, and %1 has none.</source>
        <translation>作业需要本地磁盘，而 %1 没有。</translation>
    </message>
    <message>
        <source>no local SSD</source>
        <translation>无本地 SSD</translation>
    </message>
    <message>
        <source>The job needs a local SSD, and %1 has a spinning disk.</source>
        <translation>作业需要本地 SSD，而 %1 使用机械硬盘。</translation>
    </message>
    <message>
        <source>local disk is not shared</source>
        <translation>本地磁盘不共享</translation>
    </message>
    <message>
        <source>The job&apos;s files go on local disk, which its %1 nodes would not share.</source>
        <translation>作业的文件存放在本地磁盘上，而其 %1 个节点无法共享该磁盘。</translation>
    </message>
    <message>
        <source>for GPU jobs</source>
        <translation>仅限 GPU 作业</translation>
    </message>
    <message>
        <source>%1 is for GPU jobs, and this job uses none.</source>
        <translation>%1 供 GPU 作业使用，而此作业不使用 GPU。</translation>
    </message>
    <message>
        <source>%1 has no GPU.</source>
        <translation>%1 没有 GPU。</translation>
    </message>
    <message>
        <source>another partition</source>
        <translation>属于其他分区</translation>
    </message>
    <message>
        <source>%1 cannot be reached with the partition and QOS that you named.</source>
        <translation>你指定的分区和 QOS 无法使用 %1。</translation>
    </message>
    <message>
        <source>Clear them, and jobfit picks the right ones.</source>
        <translation>清除这两项，jobfit 会自动选择合适的值。</translation>
    </message>
    <message>
        <source>Slurm did not answer. It may be busy or down.</source>
        <translation>Slurm 没有响应，可能繁忙或已停止服务。</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting of its jobs.</source>
        <translation>此集群未启用作业记账。</translation>
    </message>
    <message>
        <source>Slurm&apos;s accounting cannot be reached. It may be down.</source>
        <translation>无法连接 Slurm 记账服务，它可能已停止。</translation>
    </message>
    <message>
        <source>Slurm cannot be reached from here. It may be down.</source>
        <translation>无法从这里连接 Slurm，它可能已停止服务。</translation>
    </message>
    <message>
        <source>Slurm&apos;s command %1 is not on this computer&apos;s path.</source>
        <translation>本机的 PATH 中没有 Slurm 命令 %1。</translation>
    </message>
    <message>
        <source>This computer has no Slurm configuration. Run jobfit on a login node.</source>
        <translation>本机没有 Slurm 配置。请在登录节点上运行 jobfit。</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Slurm did not answer within %1. It may be busy or down.</source>
        <translation>Slurm 超过 %1仍未响应，可能繁忙或已停止服务。</translation>
    </message>
    <message>
        <source>%1 was killed before it had answered.</source>
        <translation>%1 在返回结果前被终止。</translation>
    </message>
    <message>
        <source>This cluster does not let you see that. %1 says: %2</source>
        <translation>此集群不允许你查看该信息。%1 提示：%2</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 提示：%2</translation>
    </message>
    <message>
        <source>So the limits of your account and QOS are unchecked.</source>
        <translation>因此未检查你的账户和 QOS 的限制。</translation>
    </message>
    <message>
        <source>Slurm shows no account of yours here, and may refuse your jobs. Ask the cluster&apos;s staff for one.</source>
        <translation>Slurm 显示你在此集群没有账户，可能会拒绝你的作业。请向集群管理员申请。</translation>
    </message>
    <message>
        <source>This cluster does not show you its nodes. Its staff can give you a profile or its slurm.conf.</source>
        <translation>此集群不向你显示节点信息。可向管理员索取集群配置文件或 slurm.conf。</translation>
    </message>
    <message>
        <source>It has finished.</source>
        <translation>作业已完成。</translation>
    </message>
    <message>
        <source>It failed. Its log says why.</source>
        <translation>作业失败。原因请查看日志。</translation>
    </message>
    <message>
        <source>It ran out of time.</source>
        <translation>作业超时。</translation>
    </message>
    <message>
        <source>It ran out of RAM.</source>
        <translation>作业内存不足。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>作业已取消。</translation>
    </message>
    <message>
        <source>It was stopped to make room for another job.</source>
        <translation>作业被其他作业抢占而停止。</translation>
    </message>
    <message>
        <source>Its node failed. Submit it again.</source>
        <translation>作业所在节点发生故障。请重新提交。</translation>
    </message>
    <message>
        <source>It is running.</source>
        <translation>作业正在运行。</translation>
    </message>
    <message>
        <source>Expected start: %1.</source>
        <translation>预计开始：%1。</translation>
    </message>
    <message>
        <source>It has left the queue. Its log says how it ended.</source>
        <translation>作业已离开队列。结束情况请查看日志。</translation>
    </message>
    <message>
        <source>Slurm has not looked at it yet.</source>
        <translation>Slurm 尚未处理此作业。</translation>
    </message>
    <message>
        <source>Other jobs are ahead of it.</source>
        <translation>前面还有其他作业。</translation>
    </message>
    <message>
        <source>It is next, and waits for nodes to come free.</source>
        <translation>下一个就是此作业，正在等待空闲节点。</translation>
    </message>
    <message>
        <source>It may not start before a set time.</source>
        <translation>尚未到设定的开始时间。</translation>
    </message>
    <message>
        <source>It can never start as it is. Cancel it with scancel, and change what it asks for.</source>
        <translation>按当前申请，作业永远无法启动。请用 scancel 取消，并修改申请的资源。</translation>
    </message>
    <message>
        <source>It waits for another job.</source>
        <translation>正在等待另一个作业。</translation>
    </message>
    <message>
        <source>It is held. scontrol release lets it go, unless the staff held it.</source>
        <translation>作业已被暂缓调度。若非管理员所为，可用 scontrol release 释放。</translation>
    </message>
    <message>
        <source>Its nodes are down or reserved, often for maintenance. A shorter job may fit in before that.</source>
        <translation>所需节点已停机或被预留，通常是为了维护。较短的作业或许能在此之前运行。</translation>
    </message>
    <message>
        <source>It waits for earlier tasks of its array.</source>
        <translation>正在等待作业数组中靠前的任务。</translation>
    </message>
    <message>
        <source>You or your group are at a limit. It starts when other jobs end, unless it is over that limit by itself.</source>
        <translation>你或你的组已达到限额。其他作业结束后即可启动，除非此作业本身就超出限额。</translation>
    </message>
    <message>
        <source>Slurm&apos;s reason: %1.</source>
        <translation>Slurm 给出的原因：%1。</translation>
    </message>
    <message>
        <source>ran out</source>
        <translation>已耗尽</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>偏紧</translation>
    </message>
    <message>
        <source>ended early</source>
        <translation>提前结束</translation>
    </message>
    <message>
        <source>too much</source>
        <translation>过多</translation>
    </message>
    <message>
        <source>“%1” is not a job&apos;s id. Write one like 12345, or 12345_7 for a task of an array.</source>
        <translation>“%1”不是作业 ID。请写成 12345 的形式，作业数组的任务则写成 12345_7。</translation>
    </message>
    <message>
        <source>Slurm has no job %1 that you may see. A job&apos;s record can take some seconds to appear.</source>
        <translation>Slurm 中没有你可查看的作业 %1。作业记录可能要过几秒才会出现。</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Job %1 has not used anything that Slurm has recorded.</source>
        <translation>Slurm 未记录到作业 %1 的任何用量。</translation>
    </message>
    <message>
        <source>Its GPUs times its time are more than one job may use. Ask for less time or fewer GPUs.</source>
        <translation>GPU 数乘以时间超出了单个作业的上限。请减少时间或 GPU。</translation>
    </message>
    <message>
        <source>Its cores times its time are more than is allowed. Ask for less time or fewer cores.</source>
        <translation>核心数乘以时间超出了上限。请减少时间或核心。</translation>
    </message>
    <message>
        <source>It asks for more time than is allowed here. Shorten it, or run it in segments.</source>
        <translation>申请的时间超出了此处的上限。请缩短时间或分段运行。</translation>
    </message>
    <message>
        <source>With it, you would have more jobs queued than is allowed. Wait for some to end, or make the array smaller.</source>
        <translation>加上此作业，你的排队作业数将超出上限。请等待部分作业结束，或缩小作业数组。</translation>
    </message>
    <message>
        <source>It asks for less than this partition or QOS is meant for, such as no GPU. Use another.</source>
        <translation>申请量低于此分区或 QOS 的最低要求，例如未申请 GPU。请改用其他分区或 QOS。</translation>
    </message>
    <message>
        <source>The account has too little of its allocation left. Ask for less, or use another account.</source>
        <translation>账户的剩余机时不足。请减少申请量，或使用其他账户。</translation>
    </message>
    <message>
        <source>It asks for more GPUs than you may have.</source>
        <translation>申请的 GPU 数超出了你的限额。</translation>
    </message>
    <message>
        <source>It asks for more RAM than a job can have here.</source>
        <translation>申请的内存超出了此处单个作业的上限。</translation>
    </message>
    <message>
        <source>It asks for more cores than a job can have here.</source>
        <translation>申请的核心数超出了此处单个作业的上限。</translation>
    </message>
    <message>
        <source>The partition does not give a job that number of nodes.</source>
        <translation>该分区不允许作业使用这个节点数。</translation>
    </message>
    <message>
        <source>The account is not one of yours, or may not use this partition.</source>
        <translation>该账户不属于你，或无权使用此分区。</translation>
    </message>
    <message>
        <source>The QOS is not one of yours, or this partition needs another.</source>
        <translation>你无权使用该 QOS，或此分区需要其他 QOS。</translation>
    </message>
    <message>
        <source>The script must name a partition that this cluster has. Names are case-sensitive.</source>
        <translation>脚本必须指定此集群中存在的分区。名称区分大小写。</translation>
    </message>
    <message>
        <source>The partition is closed, or not open to you.</source>
        <translation>该分区已关闭，或不对你开放。</translation>
    </message>
    <message>
        <source>No node has a feature that --constraint names. Names are case-sensitive.</source>
        <translation>没有节点具备 --constraint 指定的特性。名称区分大小写。</translation>
    </message>
    <message>
        <source>This cluster has no such GPU type or resource, or the GPU options do not agree.</source>
        <translation>此集群没有这种 GPU 类型或资源，或各 GPU 选项相互矛盾。</translation>
    </message>
    <message>
        <source>No node has as much local disk as --tmp asks for.</source>
        <translation>没有节点的本地磁盘达到 --tmp 申请的大小。</translation>
    </message>
    <message>
        <source>No node of the partition has these cores, RAM, disk, GPUs and features together.</source>
        <translation>该分区没有节点能同时满足这些核心、内存、磁盘、GPU 和特性要求。</translation>
    </message>
    <message>
        <source>The nodes that could run it are down or reserved. Try later, or choose another tier.</source>
        <translation>能运行此作业的节点已停机或被预留。请稍后再试，或选择其他节点类型。</translation>
    </message>
    <message>
        <source>The array is larger than is allowed here, or is miswritten.</source>
        <translation>作业数组超出了此处的上限，或写法有误。</translation>
    </message>
    <message>
        <source>It depends on a job that Slurm does not know.</source>
        <translation>它依赖的作业在 Slurm 中不存在。</translation>
    </message>
    <message>
        <source>It is over a limit of your account or QOS.</source>
        <translation>超出了你的账户或 QOS 的限制。</translation>
    </message>
    <message>
        <source>sbatch cannot read the script&apos;s directives.</source>
        <translation>sbatch 无法解析脚本中的指令。</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1后</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>This work uses no GPU.</source>
        <translation>此工作不使用 GPU。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Logits</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>额外开销</translation>
    </message>
    <message>
        <source>Mostly activations, which grow with the batch and with the square of the image&apos;s side.</source>
        <translation>主要是激活值，随批大小和图像边长的平方增长。</translation>
    </message>
    <message>
        <source>The activations are those of a typical network of this size.</source>
        <translation>激活值按同等规模的典型网络估算。</translation>
    </message>
    <message>
        <source>Give the model&apos;s own, or pick a preset like it.</source>
        <translation>请填写模型的实际值，或选择相近的预设。</translation>
    </message>
    <message>
        <source>%1 images in all, at the card&apos;s speed or the data loader&apos;s.</source>
        <translation>共 %1 张图像，按显卡或数据加载器的速度估算。</translation>
    </message>
    <message>
        <source>32 below 200 GB of Parquet, else 64 or more, to encode it in about 30 minutes.</source>
        <translation>Parquet 小于 200 GB 时用 32 个，否则用 64 个或更多，以便在约 30 分钟内完成编码。</translation>
    </message>
    <message>
        <source>An NVIDIA GPU is needed, but the size of the data says nothing of its memory.</source>
        <translation>需要 NVIDIA GPU，但无法从数据大小推断所需显存。</translation>
    </message>
    <message>
        <source>4 GB a vCPU or 1.5 times the Parquet, whichever is more.</source>
        <translation>每个 vCPU 4 GB，或 Parquet 大小的 1.5 倍，取较大者。</translation>
    </message>
    <message>
        <source>%1 times the Parquet, on an SSD in the node, NVMe by preference. Kept snapshots and runs need more.</source>
        <translation>Parquet 大小的 %1 倍，位于节点内的 SSD 上，首选 NVMe。保留快照和运行记录需要更多空间。</translation>
    </message>
    <message>
        <source>Time preparation, training and prediction separately, in a trial.</source>
        <translation>请通过试运行分别测量准备、训练和预测的用时。</translation>
    </message>
    <message>
        <source>It still completes. Encoding takes longer with fewer vCPUs; under 4 GB a vCPU some cores sit idle; and with little RAM, training reads the graph from disk again and again.</source>
        <translation>仍可完成。vCPU 越少，编码越慢；每个 vCPU 不足 4 GB 时，部分核心会闲置；内存较少时，训练会反复从磁盘读取图。</translation>
    </message>
    <message>
        <source>Kumo is sized from its source files, and they are given as empty.</source>
        <translation>Kumo 根据源文件估算，而所填的源文件大小为零。</translation>
    </message>
    <message>
        <source>Export a sample as Parquet, and measure it.</source>
        <translation>请将一份样本导出为 Parquet 并测量其大小。</translation>
    </message>
    <message>
        <source>Kumo needs at least %1 vCPUs, so that is what is asked for.</source>
        <translation>Kumo 至少需要 %1 个 vCPU，因此按此数量申请。</translation>
    </message>
    <message>
        <source>The same figures size a Linux machine, or a Snowflake or Databricks notebook&apos;s compute (not its SQL warehouse). Network storage and cloud block volumes do not count as scratch, and disk speed limits a large graph&apos;s build.</source>
        <translation>这些数值同样适用于 Linux 主机，以及 Snowflake 或 Databricks 笔记本的计算资源（而非其 SQL 仓库）。网络存储和云块存储不能算作 scratch 空间，且磁盘速度会限制大型图的构建。</translation>
    </message>
    <message>
        <source>If the GPU runs out of memory, look at its other users, the batch size and the sampled neighbourhoods before a larger card.</source>
        <translation>如果显存不足，请先检查该 GPU 的其他使用者、批大小和邻域采样规模，再考虑更大的显卡。</translation>
    </message>
    <message>
        <source>2 bytes a parameter in 16 bits and 4 in 32, and the same again for each gradient and optimizer state.</source>
        <translation>每个参数在 16 位下占 2 字节，32 位下占 4 字节，每份梯度和优化器状态各再占同样多。</translation>
    </message>
    <message>
        <source>The architecture “%1” is unknown, so its %2 parameters are a rough count, and activations and the KV cache are left out.</source>
        <translation>架构“%1”未知，因此参数量 %2 只是粗略值，且未计入激活值和 KV 缓存。</translation>
    </message>
    <message>
        <source>Headroom is at least 50%. Its number of parameters, such as 9B, gives a fuller estimate, and a trial the real figure.</source>
        <translation>余量至少为 50%。填写参数量（如 9B）可得到更完整的估算，试运行则可得到真实数值。</translation>
    </message>
    <message>
        <source>Activations and the KV cache are those of a typical model of this size.</source>
        <translation>激活值和 KV 缓存按同等规模的典型模型估算。</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives its own.</source>
        <translation>使用模型的 config.json 可得到其实际值。</translation>
    </message>
    <message>
        <source>%1 has positions for only about %2 tokens.</source>
        <translation>%1 的位置编码仅支持约 %2 个 token。</translation>
    </message>
    <message>
        <source>Shorten the sequences.</source>
        <translation>请缩短序列。</translation>
    </message>
    <message>
        <source>The weights, the KV cache of every sequence in the batch, and the work on the prompts.</source>
        <translation>权重、批内每个序列的 KV 缓存，以及处理提示词的开销。</translation>
    </message>
    <message>
        <source>Loading the model, then one pass over it for each new token of each batch.</source>
        <translation>先加载模型，之后每批每生成一个新 token 就遍历一次模型。</translation>
    </message>
    <message>
        <source>vLLM cannot split %1 attention heads over %2 GPUs.</source>
        <translation>vLLM 无法将 %1 个注意力头均分到 %2 个 GPU。</translation>
    </message>
    <message>
        <source>Use a number of GPUs that divides them.</source>
        <translation>请使用能整除注意力头数的 GPU 数。</translation>
    </message>
    <message>
        <source>vLLM takes most of any card, so nvidia-smi will show more than this.</source>
        <translation>vLLM 会占用任何显卡的大部分显存，因此 nvidia-smi 显示的值会更高。</translation>
    </message>
    <message>
        <source>Start it with --max-model-len %1, or it wants room for the model&apos;s longest sequence.</source>
        <translation>请在启动时加上 --max-model-len %1，否则它会按模型的最长序列预留空间。</translation>
    </message>
    <message>
        <source>The fullest moment of a training step: the loss, the backward pass or the optimizer.</source>
        <translation>一个训练步中占用最高的时刻：损失计算、反向传播或优化器更新。</translation>
    </message>
    <message>
        <source>With no LoRA target, nothing is trained.</source>
        <translation>未选择 LoRA 目标模块，就不会训练任何参数。</translation>
    </message>
    <message>
        <source>Choose at least one; q and v are usual.</source>
        <translation>请至少选择一个；通常选 q 和 v。</translation>
    </message>
    <message>
        <source>%1 tokens in all, at 30% of the card&apos;s rated speed.</source>
        <translation>共 %1 个 token，按显卡标称速度的 30% 估算。</translation>
    </message>
    <message>
        <source>Near it: %1.</source>
        <translation>相近的有：%1。</translation>
    </message>
    <message>
        <source>“%1” is no preset, config.json or number of parameters (like 7B).</source>
        <translation>“%1”不是预设、config.json 或参数量（如 7B）。</translation>
    </message>
    <message>
        <source>“%1” is no preset or number of parameters (like 25M).</source>
        <translation>“%1”不是预设或参数量（如 25M）。</translation>
    </message>
    <message>
        <source>This is not a config.json (%1).</source>
        <translation>这不是 config.json（%1）。</translation>
    </message>
    <message>
        <source>This is not a model&apos;s config.json: it has no model_type. For an adapter, open its base model&apos;s, or give its number of parameters.</source>
        <translation>这不是模型的 config.json：其中没有 model_type。若是适配器，请打开其基础模型的 config.json，或填写参数量。</translation>
    </message>
    <message>
        <source>The config of this “%1” model lacks its sizes. Give its number of parameters, like 7B.</source>
        <translation>此“%1”模型的配置缺少维度信息。请填写参数量，如 7B。</translation>
    </message>
    <message>
        <source>The architecture “%1” is unknown, and so is its size. Give its number of parameters, like 7B.</source>
        <translation>架构“%1”及其规模均未知。请填写参数量，如 7B。</translation>
    </message>
    <message>
        <source>Name one of this recipe&apos;s settings of the kind “count”.</source>
        <translation>请指定此模板中类型为“count”的一项设置。</translation>
    </message>
    <message>
        <source>This calculator needs the setting “%1”.</source>
        <translation>此计算器需要设置项“%1”。</translation>
    </message>
    <message>
        <source>The workload “%1” has no setting “%2”. It has: %3.</source>
        <translation>工作负载“%1”没有设置项“%2”。现有：%3。</translation>
    </message>
    <message>
        <source>There is no workload called “%1”. Known: %2.</source>
        <translation>没有名为“%1”的工作负载。已知工作负载：%2。</translation>
    </message>
    <message>
        <source>List the steps from the lowest up.</source>
        <translation>请从低到高列出各档。</translation>
    </message>
    <message>
        <source>A figure needs a base, or something to add.</source>
        <translation>数值需要有基数或累加项。</translation>
    </message>
    <message>
        <source>It cannot be “%1”. Choose from: %2.</source>
        <translation>不能是“%1”。可选值：%2。</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>请写 true 或 false。</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>“%1”必须是数字。</translation>
    </message>
    <message>
        <source>an unknown architecture, of roughly %1 parameters</source>
        <translation>未知架构，约 %1 参数</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 参数</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>正在等待磁盘…</translation>
    </message>
    <message>
        <source>The disk did not answer in time. A file that was being written may yet appear.</source>
        <translation>磁盘未及时响应。正在写入的文件仍可能稍后出现。</translation>
    </message>
    <message>
        <source>Pasted cluster</source>
        <translation>粘贴的集群</translation>
    </message>
    <message>
        <source>The script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Batch scripts (*.sbatch *.slurm *.sh)</source>
        <translation>批处理脚本 (*.sbatch *.slurm *.sh)</translation>
    </message>
    <message>
        <source>Open a script, a plan, a cluster&apos;s description or a log</source>
        <translation>打开脚本、方案、集群描述或日志</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>保存方案</translation>
    </message>
    <message>
        <source>Plans (*.toml)</source>
        <translation>方案 (*.toml)</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>保存脚本</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>保存估算表</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save the cluster as a profile</source>
        <translation>另存为集群配置文件</translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation>集群配置文件 (*.toml)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Save this plan first?</source>
        <translation>是否先保存此方案？</translation>
    </message>
    <message>
        <source>Where will the job run?</source>
        <translation>作业在哪里运行？</translation>
    </message>
    <message>
        <source>A cluster runs your program when you hand Slurm a script that says what it needs. Ask for too little and the job dies; ask for too much and it waits.</source>
        <translation>向 Slurm 提交一份写明资源需求的脚本，集群就会运行你的程序。申请太少，作业会失败；申请太多，则要久等。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>The cluster&apos;s node tiers</source>
        <translation>集群的节点类型</translation>
    </message>
    <message>
        <source>&amp;Open a script or plan…</source>
        <translation>打开脚本或方案(&amp;O)…</translation>
    </message>
    <message>
        <source>Try the &amp;example</source>
        <translation>试用示例(&amp;E)</translation>
    </message>
    <message>
        <source>A past &amp;job…</source>
        <translation>历史作业(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>最近(&amp;R)</translation>
    </message>
    <message>
        <source>On the cluster, run this, copy what it prints, and press Paste. A slurm.conf or sinfo&apos;s table does too.</source>
        <translation>在集群上运行此命令，复制其输出，然后点击“粘贴”。也可以粘贴 slurm.conf 或 sinfo 的表格。</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>粘贴(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Save as a profile…</source>
        <translation>另存为集群配置文件(&amp;S)…</translation>
    </message>
    <message>
        <source>My cluster is not listed</source>
        <translation>列表中没有我的集群</translation>
    </message>
    <message>
        <source>%1 (this cluster)</source>
        <translation>%1（当前集群）</translation>
    </message>
    <message>
        <source>This cluster: ask Slurm</source>
        <translation>当前集群：查询 Slurm</translation>
    </message>
    <message>
        <source>No cluster: only the worksheet</source>
        <translation>不选集群：仅生成估算表</translation>
    </message>
    <message>
        <source>%1 (from a file)</source>
        <translation>%1（来自文件）</translation>
    </message>
    <message>
        <source>Asking Slurm about this cluster. You can go on meanwhile.</source>
        <translation>正在向 Slurm 查询此集群。你可以先继续操作。</translation>
    </message>
    <message>
        <source>You get the five numbers with their headroom, to take to any machine.</source>
        <translation>你将得到含余量的五项数值，可用于任何机器。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>没有任何变化。</translation>
    </message>
    <message>
        <source>Choose “This cluster” to ask again, or go on with a listed or pasted one.</source>
        <translation>选择“当前集群”重新查询，或使用列表中的或粘贴的集群继续。</translation>
    </message>
    <message>
        <source>Unsaved work would be lost with the window, so save the plan often.</source>
        <translation>未保存的内容会随窗口丢失，请经常保存方案。</translation>
    </message>
    <message>
        <source>That cluster is left out until its profile is mended.</source>
        <translation>在其集群配置文件修复之前，该集群不会列出。</translation>
    </message>
    <message>
        <source>or drop a job&apos;s log, or a tool&apos;s output.</source>
        <translation>或将作业日志、工具的输出拖放到此处。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>A job&apos;s log, or the output of sacct, seff, nvidia-smi, time or du.</source>
        <translation>作业日志，或 sacct、seff、nvidia-smi、time、du 的输出。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Open logs or output</source>
        <translation>打开日志或输出</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>How much memory does one of these GPUs have?</source>
        <translation>这些 GPU 每个有多少显存？</translation>
    </message>
    <message>
        <source>Slurm does not say. The cluster&apos;s web pages do, as does nvidia-smi in a job. Your answer is remembered.</source>
        <translation>Slurm 未提供此信息。可查阅集群网站，或在作业中运行 nvidia-smi。你的回答会被记住。</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>taken as %1 until you say</source>
        <translation>未填写时按 %1 计</translation>
    </message>
    <message>
        <source>Tiers, and the share of each that the job needs</source>
        <translation>各节点类型及作业所需的占比</translation>
    </message>
    <message>
        <source>&amp;Ask Slurm</source>
        <translation>查询 Slurm(&amp;A)</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>I have a ROCm build, for AMD cards</source>
        <translation>我有适用于 AMD 显卡的 ROCm 版</translation>
    </message>
    <message>
        <source>I have a build for Arm processors</source>
        <translation>我有适用于 Arm 处理器的版本</translation>
    </message>
    <message>
        <source>AMD cards and Arm nodes</source>
        <translation>AMD 显卡和 Arm 节点</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 种</translation>
    </message>
    <message>
        <source>Asking Slurm…</source>
        <translation>正在查询 Slurm…</translation>
    </message>
    <message>
        <source>As of %1. A start is Slurm&apos;s guess, and can move.</source>
        <translation>截至 %1。开始时间是 Slurm 的估计，可能变动。</translation>
    </message>
    <message>
        <source>what is free now, and when the job would start on each tier.</source>
        <translation>查看当前的空闲资源，以及作业在各节点类型上何时开始。</translation>
    </message>
    <message>
        <source>Share needed of</source>
        <translation>所需占比</translation>
    </message>
    <message>
        <source>Free now</source>
        <translation>当前空闲</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>预计开始</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Add headroom</source>
        <translation>添加余量</translation>
    </message>
    <message>
        <source>No two runs are alike, so ask for a little more than the peak. About 20% is usual. If the program&apos;s use comes in spikes, more trials are worth more than more headroom.</source>
        <translation>每次运行都不尽相同，因此申请量应略高于峰值，通常多 20% 左右。如果程序的用量会突增，多做试运行比加大余量更有用。</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>The green band is 70 to 90%, a well-sized request. Rounding up may leave a figure a little under it, which is fine.</source>
        <translation>绿色区间为 70% 至 90%，表示申请量合适。向上取整可能使数值略低于此区间，这没有关系。</translation>
    </message>
    <message>
        <source>Set it for each resource</source>
        <translation>按资源分别设置</translation>
    </message>
    <message>
        <source>Used at the peak</source>
        <translation>峰值时使用率</translation>
    </message>
    <message>
        <source>%1: share of the request used</source>
        <translation>%1：用量占申请量的比例</translation>
    </message>
    <message>
        <source>the cluster&apos;s software to load, if any</source>
        <translation>要加载的集群软件（如有）</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add one of the cluster&apos;s modules</source>
        <translation>添加集群的模块</translation>
    </message>
    <message>
        <source>conda, venv, uv or a container, if it uses one</source>
        <translation>conda、venv、uv 或容器（如有使用）</translation>
    </message>
    <message>
        <source>its name or folder; base if empty</source>
        <translation>名称或文件夹；留空则为 base</translation>
    </message>
    <message>
        <source>its folder; .venv if empty</source>
        <translation>所在文件夹；留空则为 .venv</translation>
    </message>
    <message>
        <source>the project&apos;s folder; the job&apos;s if empty</source>
        <translation>项目文件夹；留空则为作业文件夹</translation>
    </message>
    <message>
        <source>The environment&apos;s name, folder or image</source>
        <translation>环境的名称、文件夹或镜像</translation>
    </message>
    <message>
        <source>e.g. my-first-job</source>
        <translation>例如 my-first-job</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Set-up lines</source>
        <translation>准备命令</translation>
    </message>
    <message>
        <source>Record its peaks, to size the next run from</source>
        <translation>记录峰值，用于估算下次运行</translation>
    </message>
    <message>
        <source>its file on the cluster, if it is not on the path</source>
        <translation>它在集群上的路径（若不在 PATH 中）</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Start it with torchrun, once for each GPU</source>
        <translation>用 torchrun 启动，每个 GPU 一个进程</translation>
    </message>
    <message>
        <source>optional: a file with one input on each line</source>
        <translation>可选：每行一个输入的文件</translation>
    </message>
    <message>
        <source>The number of inputs</source>
        <translation>输入的数量</translation>
    </message>
    <message>
        <source>Count…</source>
        <translation>统计…</translation>
    </message>
    <message>
        <source>Count the lines of a copy of the list on this computer</source>
        <translation>统计本机上列表副本的行数</translation>
    </message>
    <message>
        <source>List of inputs</source>
        <translation>输入列表</translation>
    </message>
    <message>
        <source>Each input is a task. It finds its line in &quot;$JOB_ITEM&quot;, and its number in $SLURM_ARRAY_TASK_ID.</source>
        <translation>每个输入对应一个任务。任务从 &quot;$JOB_ITEM&quot; 获取对应的行，从 $SLURM_ARRAY_TASK_ID 获取编号。</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>起始编号</translation>
    </message>
    <message>
        <source>Count the lines of a list</source>
        <translation>统计列表行数</translation>
    </message>
    <message>
        <source>Files go in</source>
        <translation>文件存放位置</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>a folder; the command finds it at &quot;$JOB_INPUT&quot;</source>
        <translation>文件夹；命令可通过 &quot;$JOB_INPUT&quot; 访问</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>where &quot;$JOB_OUTPUT&quot; ends up; results-JOBID if empty</source>
        <translation>&quot;$JOB_OUTPUT&quot; 的最终位置；留空则为 results-JOBID</translation>
    </message>
    <message>
        <source>your default</source>
        <translation>你的默认值</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>运行目录</translation>
    </message>
    <message>
        <source>the folder that you submit from</source>
        <translation>提交作业时所在的文件夹</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>for downloaded models; outside the home if the cluster has a place</source>
        <translation>存放下载的模型；集群有合适位置时会放在主目录之外</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮箱</translation>
    </message>
    <message>
        <source>an address to tell when the job ends</source>
        <translation>作业结束时接收通知的地址</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>the right one for the tier</source>
        <translation>与节点类型对应的分区</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>the usual quality of service</source>
        <translation>常规服务质量</translation>
    </message>
    <message>
        <source>Folders, mail, partition and QOS</source>
        <translation>文件夹、邮箱、分区和 QOS</translation>
    </message>
    <message>
        <source>Whose job is it?</source>
        <translation>这是谁的作业？</translation>
    </message>
    <message>
        <source>Your script keeps its own commands. Edit them on the next step.</source>
        <translation>你的脚本会保留原有命令，可在下一步编辑。</translation>
    </message>
    <message>
        <source>What should the script do?</source>
        <translation>脚本要做什么？</translation>
    </message>
    <message>
        <source>Paths are the cluster&apos;s, so they are not checked here.</source>
        <translation>路径均为集群上的路径，因此这里不作检查。</translation>
    </message>
    <message>
        <source>the first place that holds them: %1</source>
        <translation>第一个容纳得下的位置：%1</translation>
    </message>
    <message>
        <source>the first place that holds them</source>
        <translation>第一个容纳得下的位置</translation>
    </message>
    <message>
        <source>T&amp;est</source>
        <translation>测试(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;ubmit…</source>
        <translation>提交(&amp;U)…</translation>
    </message>
    <message>
        <source>Loo&amp;k for it</source>
        <translation>查找作业(&amp;K)</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Test asks Slurm whether it would take this script, and queues nothing.</source>
        <translation>“测试”只询问 Slurm 是否会接受此脚本，不会提交作业。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>可接受</translation>
    </message>
    <message>
        <source>Slurm would take this script.</source>
        <translation>Slurm 会接受此脚本。</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Submit %1? It will run in %2.</source>
        <translation>是否提交 %1？它将在 %2 中运行。</translation>
    </message>
    <message>
        <source>Submitting</source>
        <translation>正在提交</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>结果不明</translation>
    </message>
    <message>
        <source>The job may be in the queue all the same, so look for it before submitting again.</source>
        <translation>作业仍有可能已进入队列，请先查找，再决定是否重新提交。</translation>
    </message>
    <message>
        <source>Not submitted</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>Slurm has no such job, so you can submit it again.</source>
        <translation>Slurm 中没有此作业，可以重新提交。</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Submitted.</source>
        <translation>已提交。</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>作业 %1：%2</translation>
    </message>
    <message>
        <source>or type a job&apos;s id</source>
        <translation>或输入作业 ID</translation>
    </message>
    <message>
        <source>&amp;Correct the script</source>
        <translation>修正脚本(&amp;C)</translation>
    </message>
    <message>
        <source>Learn from a past job</source>
        <translation>参考历史作业</translation>
    </message>
    <message>
        <source>Your jobs of the last two weeks</source>
        <translation>你最近两周的作业</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>A job&apos;s id</source>
        <translation>作业 ID</translation>
    </message>
    <message>
        <source>Press Enter to look it up.</source>
        <translation>按回车键查询。</translation>
    </message>
    <message>
        <source>None of your jobs has run in the last two weeks.</source>
        <translation>你最近两周没有运行过作业。</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>申请量</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Use (70–90% is well sized)</source>
        <translation>使用率（70–90% 为宜）</translation>
    </message>
    <message>
        <source>Its script is no longer to be had, so these figures go into the plan that is open.</source>
        <translation>该作业的脚本已无法获取，因此这些数值将填入当前方案。</translation>
    </message>
    <message>
        <source>The corrected script asks for what it used, with headroom. Step 3 shows the figures.</source>
        <translation>修正后的脚本按实际用量加余量申请。具体数值见第 3 步。</translation>
    </message>
    <message>
        <source>The command failed, so its figures are not used. Its output may say why.</source>
        <translation>命令失败，因此不采用其数值。原因可查看其输出。</translation>
    </message>
    <message>
        <source>Stopped. The plan now has its peaks, but not the time that a full run takes.</source>
        <translation>已停止。峰值已填入方案，但不含完整运行所需的时间。</translation>
    </message>
    <message>
        <source>The plan has its figures as the least that it needs.</source>
        <translation>其数值已作为需求下限填入方案。</translation>
    </message>
    <message>
        <source>Finished. The plan now has its peaks. If that was a part of the work, scale it on the page.</source>
        <translation>已完成。峰值已填入方案。如果只运行了部分工作，请在页面上换算。</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>程序输出</translation>
    </message>
    <message>
        <source>The program&apos;s output will show here.</source>
        <translation>程序的输出将显示在这里。</translation>
    </message>
    <message>
        <source>Type the command to run.</source>
        <translation>请输入要运行的命令。</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>文件夹“%1”不存在。</translation>
    </message>
    <message>
        <source>jobfit-cli does the measuring, and is not installed beside jobfit.</source>
        <translation>测量由 jobfit-cli 完成，但它未安装在 jobfit 所在的目录中。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>e.g. 4</source>
        <translation>例如 4</translation>
    </message>
    <message>
        <source>If top shows 400%, that is 4. With too few, the job crawls and a GPU sits idle.</source>
        <translation>top 显示 400% 即为 4 核。核心太少，作业会很慢，GPU 也会闲置。</translation>
    </message>
    <message>
        <source>e.g. 12 GB, or 0</source>
        <translation>例如 12 GB，或 0</translation>
    </message>
    <message>
        <source>As nvidia-smi shows it. Too little ends in “CUDA out of memory”.</source>
        <translation>以 nvidia-smi 显示的为准。太少会导致“CUDA out of memory”。</translation>
    </message>
    <message>
        <source>e.g. 16 GB</source>
        <translation>例如 16 GB</translation>
    </message>
    <message>
        <source>With too little, the job is killed with no error message.</source>
        <translation>内存太少，作业会被终止，且没有错误信息。</translation>
    </message>
    <message>
        <source>e.g. 50 GB</source>
        <translation>例如 50 GB</translation>
    </message>
    <message>
        <source>All its files. With too little, the last checkpoint fails to save.</source>
        <translation>作业的全部文件。空间太少，最后一个检查点会保存失败。</translation>
    </message>
    <message>
        <source>e.g. 1h30m</source>
        <translation>例如 1h30m</translation>
    </message>
    <message>
        <source>For the full run. Slurm stops the job when its time is up.</source>
        <translation>完整运行的用时。时间一到，Slurm 就会停止作业。</translation>
    </message>
    <message>
        <source>&amp;Measure a trial run…</source>
        <translation>测量试运行(&amp;M)…</translation>
    </message>
    <message>
        <source>e.g. 10 GB</source>
        <translation>例如 10 GB</translation>
    </message>
    <message>
        <source>Environment, caches</source>
        <translation>环境、缓存</translation>
    </message>
    <message>
        <source>Temporary files</source>
        <translation>临时文件</translation>
    </message>
    <message>
        <source>Results, logs</source>
        <translation>结果、日志</translation>
    </message>
    <message>
        <source>One checkpoint</source>
        <translation>单个检查点</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>保留检查点数</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>The sum is used while Storage, above, is empty.</source>
        <translation>上方的“存储”留空时，采用各项之和。</translation>
    </message>
    <message>
        <source>Add up the storage</source>
        <translation>分项合计存储</translation>
    </message>
    <message>
        <source>That was a trial: scale it to the full run</source>
        <translation>这是试运行：换算为完整运行</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Ran out of GPU memory</source>
        <translation>显存不足</translation>
    </message>
    <message>
        <source>Ran out of RAM</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Ran out of storage</source>
        <translation>存储不足</translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Stopped for another reason</source>
        <translation>因其他原因停止</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>运行结果</translation>
    </message>
    <message>
        <source>A run that ended early shows only the least that the job needs.</source>
        <translation>提前结束的运行只能反映作业需求的下限。</translation>
    </message>
    <message>
        <source>It used a smaller batch than the full run will</source>
        <translation>所用批大小小于完整运行</translation>
    </message>
    <message>
        <source>The typed peaks are from a run that failed, or used a smaller batch</source>
        <translation>输入的峰值来自失败的运行，或批大小较小的运行</translation>
    </message>
    <message>
        <source>What does it use at its peak?</source>
        <translation>峰值用量是多少？</translation>
    </message>
    <message>
        <source>Keep the recipe&apos;s figures, or improve them from a run. Headroom comes next.</source>
        <translation>可沿用模板的数值，或根据实际运行加以修正。下一步添加余量。</translation>
    </message>
    <message>
        <source>Measure a small trial, bring a past run&apos;s output, or type the figures. Headroom comes next.</source>
        <translation>可测量一次小规模试运行、导入以往运行的输出，或直接输入数值。下一步添加余量。</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>恢复(&amp;U)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>A plan was left unsaved at %1.</source>
        <translation>有一个方案在 %1 未保存。</translation>
    </message>
    <message>
        <source>“%1” was left unsaved at %2.</source>
        <translation>“%1”在 %2 未保存。</translation>
    </message>
    <message>
        <source>The worksheet</source>
        <translation>估算表</translation>
    </message>
    <message>
        <source>&amp;Learn from it…</source>
        <translation>参考此作业(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Fix all…</source>
        <translation>全部修复(&amp;F)…</translation>
    </message>
    <message>
        <source>C&amp;hanges…</source>
        <translation>更改(&amp;H)…</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>Worksheet as &amp;PDF…</source>
        <translation>估算表导出为 PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>Worksheet as &amp;Markdown…</source>
        <translation>估算表导出为 Markdown(&amp;M)…</translation>
    </message>
    <message>
        <source>Script as &amp;HTML…</source>
        <translation>脚本导出为 HTML(&amp;H)…</translation>
    </message>
    <message>
        <source>It has errors, so it may be refused or never start.</source>
        <translation>脚本有错误，可能被拒绝或永远无法启动。</translation>
    </message>
    <message>
        <source>&amp;Save worksheet…</source>
        <translation>保存估算表(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Save script…</source>
        <translation>保存脚本(&amp;S)…</translation>
    </message>
    <message>
        <source>Your worksheet</source>
        <translation>你的估算表</translation>
    </message>
    <message>
        <source>For a script, pick a cluster on the first step.</source>
        <translation>如需脚本，请在第 1 步选择集群。</translation>
    </message>
    <message>
        <source>No script yet</source>
        <translation>尚无脚本</translation>
    </message>
    <message>
        <source>Slurm would refuse this job. Put the errors right, here or on an earlier step.</source>
        <translation>Slurm 会拒绝此作业。请在此处或前面的步骤中改正错误。</translation>
    </message>
    <message>
        <source>No mistake found in your script</source>
        <translation>未在你的脚本中发现错误</translation>
    </message>
    <message>
        <source>Your script has mistakes</source>
        <translation>你的脚本有错误</translation>
    </message>
    <message>
        <source>Checked against %1; step 1 picks another. Step 3 resizes it.</source>
        <translation>已按 %1 检查；可在第 1 步更换集群，在第 3 步调整资源。</translation>
    </message>
    <message>
        <source>Checked by the general rules. Step 1 picks a cluster, and step 3 resizes it.</source>
        <translation>已按通用规则检查。可在第 1 步选择集群，在第 3 步调整资源。</translation>
    </message>
    <message>
        <source>Your script, edited</source>
        <translation>你的脚本（已修改）</translation>
    </message>
    <message>
        <source>Your script</source>
        <translation>你的脚本</translation>
    </message>
    <message>
        <source>Edit it here if you like, and save it. The commands below it run it.</source>
        <translation>可在此按需编辑，然后保存。用下方的命令即可运行。</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>Changes since it was opened</source>
        <translation>打开以来的更改</translation>
    </message>
    <message>
        <source>Your edits</source>
        <translation>你的修改</translation>
    </message>
    <message>
        <source>&amp;Drop my edits</source>
        <translation>放弃我的修改(&amp;D)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>There is no script to save until the errors are put right.</source>
        <translation>改正错误后才有脚本可保存。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>a name, or a size like 7B</source>
        <translation>名称，或 7B 这样的规模</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>config.json…</source>
        <translation>config.json…</translation>
    </message>
    <message>
        <source>Open a model&apos;s config.json</source>
        <translation>打开模型的 config.json</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>Show %n error(s)</source>
        <translation>
            <numerusform>显示 %n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n warning(s)</source>
        <translation>
            <numerusform>显示 %n 条警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n suggestion(s)</source>
        <translation>
            <numerusform>显示 %n 条建议</numerusform>
        </translation>
    </message>
    <message>
        <source>On &amp;this computer</source>
        <translation>在本机(&amp;T)</translation>
    </message>
    <message>
        <source>On the c&amp;luster</source>
        <translation>在集群上(&amp;L)</translation>
    </message>
    <message>
        <source>Measure a trial run</source>
        <translation>测量试运行</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>e.g. 15 min</source>
        <translation>例如 15 min</translation>
    </message>
    <message>
        <source>It uses a GPU</source>
        <translation>使用 GPU</translation>
    </message>
    <message>
        <source>For at most</source>
        <translation>最长时间</translation>
    </message>
    <message>
        <source>The trial&apos;s script</source>
        <translation>试运行脚本</translation>
    </message>
    <message>
        <source>This is a login node, which everyone shares. Run anything heavy on the cluster.</source>
        <translation>这是所有人共用的登录节点。繁重的计算请提交到集群运行。</translation>
    </message>
    <message>
        <source>Give it a small part of the work, at the full batch size. Step 6 starts from these answers.</source>
        <translation>请用正式的批大小处理一小部分工作。第 6 步会沿用这里填写的内容。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Its measurements come back to step 3 by themselves. Or take a node:</source>
        <translation>测量结果会自动填入第 3 步。也可以申请一个节点：</translation>
    </message>
    <message>
        <source>Submit it, then open the .jobfit file that it leaves, or its log, on step 3.</source>
        <translation>提交后，在第 3 步打开它生成的 .jobfit 文件或日志。</translation>
    </message>
    <message>
        <source>Or take a node, and there type: srun jobfit-cli measure -- COMMAND</source>
        <translation>也可以申请一个节点，并在其上输入：srun jobfit-cli measure -- COMMAND</translation>
    </message>
    <message>
        <source>The plan has another command now. To use the trial, open its .jobfit file in %1.</source>
        <translation>方案的命令已更改。要使用这次试运行，请打开 %1 中的 .jobfit 文件。</translation>
    </message>
    <message>
        <source>Its measurements are on step 3.</source>
        <translation>测量结果见第 3 步。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The storage grows with the samples</source>
        <translation>存储随样本数增长</translation>
    </message>
    <message>
        <source>Leave empty what was as in the full run. Trials of two sizes tell start-up from the cost of each sample, and whether RAM grows.</source>
        <translation>与完整运行相同的项请留空。两种规模的试运行可区分启动耗时和每个样本的耗时，并判断内存是否增长。</translation>
    </message>
    <message>
        <source>not said</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>The full run</source>
        <translation>完整运行</translation>
    </message>
    <message>
        <source>The typed peaks</source>
        <translation>输入的峰值</translation>
    </message>
    <message>
        <source>What will it run?</source>
        <translation>要运行什么？</translation>
    </message>
    <message>
        <source>Pick the nearest kind of work for a first estimate. Every question has a default.</source>
        <translation>选择最接近的工作类型以获得初步估算。每个问题都有默认值。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>GPUs a node</source>
        <translation>每节点 GPU 数</translation>
    </message>
    <message>
        <source>one if needed</source>
        <translation>需要时用一个</translation>
    </message>
    <message>
        <source>A second GPU sits idle unless the code is written for it.</source>
        <translation>除非代码支持多 GPU，否则第二个 GPU 会闲置。</translation>
    </message>
    <message>
        <source>One model is spread over them</source>
        <translation>一个模型分布在这些 GPU 上</translation>
    </message>
    <message>
        <source>Only then does their memory add up. Give the peak of each GPU.</source>
        <translation>只有这样显存才能累加。请填写每个 GPU 的峰值。</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作进程数</translation>
    </message>
    <message>
        <source>as many as fit</source>
        <translation>按可用数量</translation>
    </message>
    <message>
        <source>A fixed number of threads or workers gets no extra cores.</source>
        <translation>线程数或工作进程数固定时，不会额外增加核心。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务数</translation>
    </message>
    <message>
        <source>Separate copies of the program that run side by side, such as MPI ranks.</source>
        <translation>并行运行的多个独立程序副本，如 MPI 进程。</translation>
    </message>
    <message>
        <source>Independent inputs run as an array of small jobs. Give the peaks of one.</source>
        <translation>相互独立的输入以一组小作业（作业数组）的形式运行。请填写其中一个的峰值。</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>并发数</translation>
    </message>
    <message>
        <source>The program resumes from checkpoints</source>
        <translation>程序可从检查点恢复</translation>
    </message>
    <message>
        <source>Then a job that is over the time limit can run in segments.</source>
        <translation>这样，超出时限的作业就可以分段运行。</translation>
    </message>
    <message>
        <source>Several GPUs, MPI, many inputs or checkpoints</source>
        <translation>多 GPU、MPI、大量输入或检查点</translation>
    </message>
    <message>
        <source>That workload is left out until its file is mended.</source>
        <translation>在其文件修复之前，该工作负载不会列出。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The lines that go, marked -, and those that come, marked +</source>
        <translation>删除的行标为 -，新增的行标为 +</translation>
    </message>
    <message>
        <source>From line %1</source>
        <translation>从第 %1 行起</translation>
    </message>
    <message>
        <source>Every line gets a Unix line end.</source>
        <translation>所有行都将改用 Unix 换行符。</translation>
    </message>
    <message>
        <source>First estimate</source>
        <translation>初步估算</translation>
    </message>
    <message>
        <source>Not used: the next step has a better figure.</source>
        <translation>未采用：下一步有更准确的数值。</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>粗略估计</translation>
    </message>
    <message>
        <source>%1 (%2 changed)</source>
        <translation>%1（已更改 %2 项）</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>测量…</translation>
    </message>
    <message>
        <source>Measure a folder</source>
        <translation>测量文件夹</translation>
    </message>
    <message>
        <source>Stop (%1 so far)</source>
        <translation>停止（已统计 %1）</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Use over time</source>
        <translation>用量随时间的变化</translation>
    </message>
    <message>
        <source>none seen</source>
        <translation>未检测到</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>What the GPU memory is made of</source>
        <translation>显存构成</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Your request will show here.</source>
        <translation>你的申请量将显示在这里。</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1（+%2）</translation>
    </message>
    <message>
        <source>Chart of the tiers; the table has the same figures</source>
        <translation>节点类型图表；表格中有相同的数据</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>超出</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>%1: %2 for the full run</source>
        <translation>%1：完整运行需要 %2</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 个样本</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Save &amp;plan…</source>
        <translation>保存方案(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>估算表</translation>
    </message>
    <message>
        <source>Only the line ends change.</source>
        <translation>仅换行符有变化。</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Nothing found. With --cluster, its limits are checked too.</source>
        <translation>未发现问题。加上 --cluster 还可检查集群的限制。</translation>
    </message>
    <message>
        <source>Finds what will go wrong with an sbatch script, without running it.</source>
        <translation>无需运行即可找出 sbatch 脚本的问题。</translation>
    </message>
    <message>
        <source>The script.</source>
        <translation>要检查的脚本。</translation>
    </message>
    <message>
        <source>Check it against this cluster too.</source>
        <translation>同时按此集群检查。</translation>
    </message>
    <message>
        <source>Print it with every fix that takes no decision.</source>
        <translation>应用所有无需抉择的修复，并输出脚本。</translation>
    </message>
    <message>
        <source>Write the fixed script to a file, which may be the same one.</source>
        <translation>将修复后的脚本写入文件，可以是原文件。</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>输出 JSON。</translation>
    </message>
    <message>
        <source>Name the script to check.</source>
        <translation>请指定要检查的脚本。</translation>
    </message>
    <message>
        <source>-o writes the fixed script, so it needs --fix.</source>
        <translation>-o 用于写入修复后的脚本，因此需要 --fix。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Lists the clusters, or shows one&apos;s tiers and limits.</source>
        <translation>列出集群，或显示某个集群的节点类型和限制。</translation>
    </message>
    <message>
        <source>A profile&apos;s name or file, a file of Slurm&apos;s output, or detect.</source>
        <translation>集群配置文件的名称或路径、保存 Slurm 输出的文件，或 detect。</translation>
    </message>
    <message>
        <source>Write its profile, to start your own from.</source>
        <translation>写出其集群配置文件，供你在此基础上修改。</translation>
    </message>
    <message>
        <source>Say what size a tier&apos;s cards are, where Slurm does not. It is remembered.</source>
        <translation>在 Slurm 未提供时，指定某节点类型的显存大小。此值会被记住。</translation>
    </message>
    <message>
        <source>Name the cluster whose profile is to be written.</source>
        <translation>请指定要写出其配置文件的集群。</translation>
    </message>
    <message>
        <source>--%1 would overwrite %2, which this call also uses.</source>
        <translation>--%1 会覆盖 %2，而本次调用也要使用该文件。</translation>
    </message>
    <message>
        <source>Slurm does not tell the size of the cards of %1. Give it once with: %2</source>
        <translation>Slurm 未提供 %1 的显存大小。请用以下命令指定一次：%2</translation>
    </message>
    <message>
        <source>Choice: %1</source>
        <translation>可选：%1</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>“%1” was not expected. Put a value that has spaces in quotes.</source>
        <translation>多余的参数“%1”。含空格的值请加引号。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Give --%1 once, or once for each --from.</source>
        <translation>--%1 只能指定一次，或为每个 --from 各指定一次。</translation>
    </message>
    <message>
        <source>Ask Slurm what this job used.</source>
        <translation>向 Slurm 查询此作业的用量。</translation>
    </message>
    <message>
        <source>Use only the jobs or steps whose name has this in it.</source>
        <translation>只使用名称中含有此文本的作业或作业步。</translation>
    </message>
    <message>
        <source>Take the peaks from a log or a tool&apos;s output; - is standard input.</source>
        <translation>从日志或工具的输出中获取峰值；- 表示标准输入。</translation>
    </message>
    <message>
        <source>The samples of the trial; once for each --from if they differ.</source>
        <translation>试运行的样本数；若各不相同，请为每个 --from 各指定一次。</translation>
    </message>
    <message>
        <source>The trial&apos;s epochs.</source>
        <translation>试运行的轮数。</translation>
    </message>
    <message>
        <source>The trial&apos;s batch size.</source>
        <translation>试运行的批大小。</translation>
    </message>
    <message>
        <source>The trial&apos;s card, by its id in the catalogue.</source>
        <translation>试运行所用的显卡，以其在显卡目录中的 ID 表示。</translation>
    </message>
    <message>
        <source>The samples of the full run, unless the workload says.</source>
        <translation>完整运行的样本数（若工作负载中未给出）。</translation>
    </message>
    <message>
        <source>The full run&apos;s epochs.</source>
        <translation>完整运行的轮数。</translation>
    </message>
    <message>
        <source>The full run&apos;s batch size.</source>
        <translation>完整运行的批大小。</translation>
    </message>
    <message>
        <source>The trial&apos;s storage does not grow with the samples.</source>
        <translation>试运行的存储不随样本数增长。</translation>
    </message>
    <message>
        <source>size a job and print its sbatch script</source>
        <translation>估算作业资源并输出 sbatch 脚本</translation>
    </message>
    <message>
        <source>find what will go wrong with a script, and fix it</source>
        <translation>找出并修复脚本的问题</translation>
    </message>
    <message>
        <source>find what a run used, in its log or a tool&apos;s output</source>
        <translation>从日志或工具的输出中获取一次运行的用量</translation>
    </message>
    <message>
        <source>run a command, and record what it uses</source>
        <translation>运行命令并记录其用量</translation>
    </message>
    <message>
        <source>list the clusters, or show one&apos;s tiers and limits</source>
        <translation>列出集群，或显示某个集群的节点类型和限制</translation>
    </message>
    <message>
        <source>list the workloads, or show one&apos;s settings</source>
        <translation>列出工作负载，或显示某个工作负载的设置</translation>
    </message>
    <message>
        <source>Usage: jobfit-cli VERB [options]</source>
        <translation>用法：jobfit-cli 子命令 [选项]</translation>
    </message>
    <message>
        <source>jobfit-cli VERB --help lists a verb&apos;s options.</source>
        <translation>“jobfit-cli 子命令 --help”可列出该子命令的选项。</translation>
    </message>
    <message>
        <source>Name a verb.</source>
        <translation>请指定子命令。</translation>
    </message>
    <message>
        <source>There is no verb “%1”.</source>
        <translation>没有“%1”这个子命令。</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>Name the command to measure, as in: jobfit-cli measure -- python train.py</source>
        <translation>请指定要测量的命令，例如：jobfit-cli measure -- python train.py</translation>
    </message>
    <message>
        <source>The record needs a file: standard output is the command&apos;s.</source>
        <translation>记录必须写入文件：标准输出留给被测命令使用。</translation>
    </message>
    <message>
        <source>Next: jobfit %1, or jobfit-cli plan --cluster NAME --from %1</source>
        <translation>下一步：jobfit %1，或 jobfit-cli plan --cluster NAME --from %1</translation>
    </message>
    <message>
        <source>Runs a command, and records what all its processes use.</source>
        <translation>运行命令，并记录其所有进程的用量。</translation>
    </message>
    <message>
        <source>The program and its arguments.</source>
        <translation>程序及其参数。</translation>
    </message>
    <message>
        <source>Where the record goes; a new file here unless given.</source>
        <translation>记录的保存位置；默认在当前目录新建文件。</translation>
    </message>
    <message>
        <source>A folder whose growth counts as storage.</source>
        <translation>其增量计入存储用量的文件夹。</translation>
    </message>
    <message>
        <source>End the command after this long.</source>
        <translation>达到此时长后结束命令。</translation>
    </message>
    <message>
        <source>Under srun: one record of all the tasks on each node, as FILE.0, FILE.1 and so on.</source>
        <translation>在 srun 下：每个节点的所有任务合为一份记录，依次为 FILE.0、FILE.1 等。</translation>
    </message>
    <message>
        <source>However the run ends, leave none of its processes behind.</source>
        <translation>无论运行如何结束，都不留下任何残余进程。</translation>
    </message>
    <message>
        <source>There is no program “%1” to run. For a line of shell, use: bash -c &apos;LINE&apos;</source>
        <translation>没有可运行的程序“%1”。要运行一行 shell 命令，请使用：bash -c &apos;LINE&apos;</translation>
    </message>
    <message>
        <source>A script needs a cluster. Name one with --cluster; jobfit-cli cluster lists them.</source>
        <translation>生成脚本需要集群。请用 --cluster 指定；jobfit-cli cluster 可列出集群。</translation>
    </message>
    <message>
        <source>script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>For a script, name a cluster with --cluster; jobfit-cli cluster lists them.</source>
        <translation>如需脚本，请用 --cluster 指定集群；jobfit-cli cluster 可列出集群。</translation>
    </message>
    <message>
        <source>Sizes a job from its peaks, and prints its sbatch script.</source>
        <translation>根据峰值估算作业资源，并输出 sbatch 脚本。</translation>
    </message>
    <message>
        <source>A saved plan to start from, or a script to resize.</source>
        <translation>作为起点的已存方案，或要调整资源的脚本。</translation>
    </message>
    <message>
        <source>Save the plan.</source>
        <translation>保存方案。</translation>
    </message>
    <message>
        <source>Write the worksheet, as Markdown.</source>
        <translation>以 Markdown 格式写出估算表。</translation>
    </message>
    <message>
        <source>Write the script to a file.</source>
        <translation>将脚本写入文件。</translation>
    </message>
    <message>
        <source>Print JSON in place of the script.</source>
        <translation>输出 JSON 而非脚本。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不在可选值之中：%2。</translation>
    </message>
    <message>
        <source>Write it as KEY=VALUE.</source>
        <translation>请写成 KEY=VALUE。</translation>
    </message>
    <message>
        <source>If the list is on the cluster, give its length with --array.</source>
        <translation>如果列表在集群上，请用 --array 指定其行数。</translation>
    </message>
    <message>
        <source>A setting of the workload.</source>
        <translation>工作负载的一项设置。</translation>
    </message>
    <message>
        <source>Peak cores in use.</source>
        <translation>使用的核心数峰值。</translation>
    </message>
    <message>
        <source>Peak memory on each GPU; 0 for a CPU job.</source>
        <translation>每个 GPU 的显存峰值；CPU 作业为 0。</translation>
    </message>
    <message>
        <source>Peak RAM on a node.</source>
        <translation>单个节点的内存峰值。</translation>
    </message>
    <message>
        <source>Peak storage.</source>
        <translation>存储峰值。</translation>
    </message>
    <message>
        <source>Storage by item: inputs, caches, temporary, outputs, checkpoint, or kept=N.</source>
        <translation>分项存储：inputs、caches、temporary、outputs、checkpoint 或 kept=N。</translation>
    </message>
    <message>
        <source>How long the full run takes.</source>
        <translation>完整运行的用时。</translation>
    </message>
    <message>
        <source>The peaks are from a run that ended early: vram, ram, storage, time or other.</source>
        <translation>峰值来自提前结束的运行：vram、ram、storage、time 或 other。</translation>
    </message>
    <message>
        <source>The peaks are from a run with a smaller batch.</source>
        <translation>峰值来自批大小较小的运行。</translation>
    </message>
    <message>
        <source>Headroom, 20 unless given. ram=30 sets one resource&apos;s.</source>
        <translation>余量，默认为 20。ram=30 可单独设置某项资源。</translation>
    </message>
    <message>
        <source>GPUs on each node.</source>
        <translation>每个节点的 GPU 数。</translation>
    </message>
    <message>
        <source>The code uses every GPU asked for.</source>
        <translation>代码会用到申请的所有 GPU。</translation>
    </message>
    <message>
        <source>One model is spread over the GPUs.</source>
        <translation>一个模型分布在多个 GPU 上。</translation>
    </message>
    <message>
        <source>Processes for srun to start, such as MPI ranks.</source>
        <translation>由 srun 启动的进程数，如 MPI 进程。</translation>
    </message>
    <message>
        <source>A fixed number of threads or workers in each task.</source>
        <translation>每个任务固定的线程数或工作进程数。</translation>
    </message>
    <message>
        <source>Nodes; as few as hold the tasks unless given.</source>
        <translation>节点数；默认为能容纳所有任务的最小值。</translation>
    </message>
    <message>
        <source>Independent inputs, run as an array.</source>
        <translation>独立输入的数量，以作业数组运行。</translation>
    </message>
    <message>
        <source>The array&apos;s first number; 0 unless given.</source>
        <translation>作业数组的起始编号；默认为 0。</translation>
    </message>
    <message>
        <source>An array over this file&apos;s lines. A task finds its own in $JOB_ITEM.</source>
        <translation>按此文件的各行生成作业数组。任务从 $JOB_ITEM 获取对应的行。</translation>
    </message>
    <message>
        <source>Array tasks at once.</source>
        <translation>同时运行的数组任务数。</translation>
    </message>
    <message>
        <source>The program resumes from checkpoints, so it may run in segments.</source>
        <translation>程序可从检查点恢复，因此可以分段运行。</translation>
    </message>
    <message>
        <source>Write a short trial, to find the real peaks.</source>
        <translation>生成简短的试运行脚本，以测出真实峰值。</translation>
    </message>
    <message>
        <source>Turn a saved trial back into the full run.</source>
        <translation>将已保存的试运行恢复为完整运行。</translation>
    </message>
    <message>
        <source>A tier, or auto for the recommended one.</source>
        <translation>节点类型；auto 表示使用推荐的类型。</translation>
    </message>
    <message>
        <source>Where the files go: a place of the cluster, local, or auto.</source>
        <translation>文件存放位置：集群的某个存储位置、local 或 auto。</translation>
    </message>
    <message>
        <source>Your software is built for amd cards or arm nodes too.</source>
        <translation>你的软件也有适用于 amd 显卡或 arm 节点的版本。</translation>
    </message>
    <message>
        <source>The job&apos;s name.</source>
        <translation>作业名。</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>计费账户。</translation>
    </message>
    <message>
        <source>A partition, in place of the usual one.</source>
        <translation>指定分区，代替默认分区。</translation>
    </message>
    <message>
        <source>A quality of service.</source>
        <translation>服务质量（QOS）。</translation>
    </message>
    <message>
        <source>Have the script record its own peaks.</source>
        <translation>让脚本记录自身的峰值。</translation>
    </message>
    <message>
        <source>Where jobfit-cli is on the cluster, if not on the path.</source>
        <translation>jobfit-cli 在集群上的位置（若不在 PATH 中）。</translation>
    </message>
    <message>
        <source>Whom to tell when the job ends.</source>
        <translation>作业结束时通知谁。</translation>
    </message>
    <message>
        <source>A module to load.</source>
        <translation>要加载的模块。</translation>
    </message>
    <message>
        <source>conda=NAME, venv=FOLDER, uv=FOLDER or apptainer=IMAGE.</source>
        <translation>conda=NAME、venv=FOLDER、uv=FOLDER 或 apptainer=IMAGE。</translation>
    </message>
    <message>
        <source>Where downloaded models and packages go.</source>
        <translation>下载的模型和软件包的存放位置。</translation>
    </message>
    <message>
        <source>Start a Python command with torchrun, once for each GPU.</source>
        <translation>用 torchrun 启动 Python 命令，每个 GPU 一个进程。</translation>
    </message>
    <message>
        <source>Start it once, even for training.</source>
        <translation>只启动一次，即使是训练作业。</translation>
    </message>
    <message>
        <source>Write the script afresh, without the plan&apos;s edits to it.</source>
        <translation>重新生成脚本，不保留方案中对脚本的修改。</translation>
    </message>
    <message>
        <source>Shell lines to run before the command.</source>
        <translation>在命令之前运行的 shell 语句。</translation>
    </message>
    <message>
        <source>What the job runs.</source>
        <translation>作业要运行的命令。</translation>
    </message>
    <message>
        <source>The folder to run in, on the cluster.</source>
        <translation>集群上的运行目录。</translation>
    </message>
    <message>
        <source>The inputs, which the command finds at $JOB_INPUT.</source>
        <translation>输入，命令可通过 $JOB_INPUT 访问。</translation>
    </message>
    <message>
        <source>Where $JOB_OUTPUT ends up.</source>
        <translation>$JOB_OUTPUT 的最终位置。</translation>
    </message>
    <message>
        <source>A profile&apos;s name or file, a file of Slurm&apos;s output, or detect. With none, the result is the worksheet.</source>
        <translation>集群配置文件的名称或路径、保存 Slurm 输出的文件，或 detect。若不指定，则生成估算表。</translation>
    </message>
    <message>
        <source>A recipe; custom unless given.</source>
        <translation>模板；默认为 custom。</translation>
    </message>
    <message>
        <source>Finds what a run used, in a job&apos;s log or a tool&apos;s output.</source>
        <translation>从作业日志或工具的输出中获取一次运行的用量。</translation>
    </message>
    <message>
        <source>Any number of files; - is standard input.</source>
        <translation>任意数量的文件；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Name a file to read, - for standard input, or a job with --job.</source>
        <translation>请指定要读取的文件（- 表示标准输入），或用 --job 指定作业。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation>%1 中的任意几项</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a size, or a folder to measure</source>
        <translation>大小，或要测量的文件夹</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>a preset, a config.json or its folder, or a count like 7B</source>
        <translation>预设、config.json 或其所在文件夹，或 7B 这样的参数量</translation>
    </message>
    <message>
        <source>a preset, or a count like 25M</source>
        <translation>预设，或 25M 这样的参数量</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Independent inputs</source>
        <translation>独立输入数</translation>
    </message>
    <message>
        <source>more than one makes an array</source>
        <translation>多于一个即为作业数组</translation>
    </message>
    <message>
        <source>Presets: %1</source>
        <translation>预设：%1</translation>
    </message>
    <message>
        <source>Lists the workloads, or shows one&apos;s settings.</source>
        <translation>列出工作负载，或显示某个工作负载的设置。</translation>
    </message>
    <message>
        <source>A workload.</source>
        <translation>工作负载。</translation>
    </message>
    <message>
        <source>jobfit cannot open a window (%1).
Log in with ssh -X, or start it in a VNC desktop.
In a terminal, jobfit-cli does the same work: try jobfit-cli plan --help.
</source>
        <translation>jobfit 无法打开窗口（%1）。
请用 ssh -X 登录，或在 VNC 桌面中启动。
在终端中，jobfit-cli 可完成同样的工作：试试 jobfit-cli plan --help。
</translation>
    </message>
    <message>
        <source>Sizes a Slurm job and writes its sbatch script.</source>
        <translation>估算 Slurm 作业的资源并生成 sbatch 脚本。</translation>
    </message>
    <message>
        <source>A script to check, a plan, a cluster&apos;s description, or a log to take the peaks from.</source>
        <translation>要检查的脚本、方案、集群描述，或用于获取峰值的日志。</translation>
    </message>
    <message>
        <source>The language changes at the next start, as this window is following a job.</source>
        <translation>此窗口正在跟踪作业，语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>%1 (the default), %2</source>
        <translation>%1（默认）、%2</translation>
    </message>
    <message>
        <source>As Slurm describes it, with the partitions and limits of the user who asked.</source>
        <translation>信息来自 Slurm，包含查询者可用的分区和限制。</translation>
    </message>
    <message>
        <source>where its files fit</source>
        <translation>其文件在此处放得下</translation>
    </message>
    <message>
        <source>The time may be several times too high or too low.</source>
        <translation>时间可能高出或低出数倍。</translation>
    </message>
    <message>
        <source>A tier is one kind of node. The first that fits is recommended; click another to use it.</source>
        <translation>节点类型指配置相同的一类节点。推荐第一个满足需求的；点击其他类型即可改用。</translation>
    </message>
    <message>
        <source>Your script, corrected</source>
        <translation>已修正的脚本</translation>
    </message>
    <message>
        <source>fewest that fit</source>
        <translation>尽量少</translation>
    </message>
    <message>
        <source>Older versions of Slurm refuse “%1” as the value of %2.</source>
        <translation>旧版 Slurm 不接受“%1”作为 %2 的值。</translation>
    </message>
    <message>
        <source>The job asks for cores for each GPU, and for no GPU. Later versions of Slurm refuse that.</source>
        <translation>作业按每块 GPU 申请核心，却没有申请 GPU。较新的 Slurm 会拒绝。</translation>
    </message>
    <message>
        <source>Add --gres=gpu:1, or use --cpus-per-task.</source>
        <translation>添加 --gres=gpu:1，或改用 --cpus-per-task。</translation>
    </message>
    <message>
        <source>It describes several clusters. Name one with sinfo -M.</source>
        <translation>其中描述了多个集群。请用 sinfo -M 指定一个。</translation>
    </message>
    <message>
        <source>seff gives one sum for all the nodes, so the fullest held at least its even share. Under mpirun it can be twice that.</source>
        <translation>seff 只给出所有节点的总和，因此占用最多的节点不低于平均值。使用 mpirun 时可能是它的两倍。</translation>
    </message>
    <message>
        <source>For each node&apos;s own, run: %1</source>
        <translation>要查看各节点的用量，请运行：%1</translation>
    </message>
    <message>
        <source>--time-min is longer than --time, so Slurm refuses the job.</source>
        <translation>--time-min 比 --time 长，因此 Slurm 会拒绝此作业。</translation>
    </message>
    <message>
        <source>Where Slurm has no default way to start MPI, each rank would run alone.</source>
        <translation>如果 Slurm 没有默认的 MPI 启动方式，各进程会各自单独运行。</translation>
    </message>
    <message>
        <source>srun answers TERM by killing its tasks, so Slurm passes it to them instead.</source>
        <translation>srun 收到 TERM 会直接杀死其任务，因此改由 Slurm 把信号传给它们。</translation>
    </message>
    <message>
        <source>A link into the local disk would lead nowhere, so its file takes its place.</source>
        <translation>指向本地磁盘的链接会失效，因此用其文件代替。</translation>
    </message>
    <message>
        <source>The nodes are not told of each other, so each would train by itself.</source>
        <translation>各节点互不知晓，因此会各自单独训练。</translation>
    </message>
    <message>
        <source>Write torchrun and the program, with no options for it. jobfit adds them.</source>
        <translation>只写 torchrun 和程序，不要给 torchrun 加选项。jobfit 会添加。</translation>
    </message>
    <message>
        <source>Each of the %1 tasks runs all of the command, so they write over each other&apos;s file.</source>
        <translation>%1 个任务都会运行整条命令，因此会互相覆盖同一个文件。</translation>
    </message>
    <message>
        <source>Put srun before the line that is for all tasks, or $SLURM_PROCID in the file&apos;s name.</source>
        <translation>请在要由所有任务运行的那一行前加上 srun，或在文件名中加入 $SLURM_PROCID。</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>无法读取此文件夹。</translation>
    </message>
    <message>
        <source>a name, or any path</source>
        <translation>名称或任意路径</translation>
    </message>
    <message>
        <source>What the folder holds</source>
        <translation>文件夹的内容</translation>
    </message>
    <message>
        <source>Waiting for the disk. You can type a path on another.</source>
        <translation>正在等待磁盘。可以输入其他磁盘上的路径。</translation>
    </message>
    <message>
        <source>Only %1 are listed. Any other can be typed.</source>
        <translation>只列出了 %1 项。其他的可以直接输入。</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>&amp;Plan saved</source>
        <translation>方案已保存(&amp;P)</translation>
    </message>
    <message>
        <source>%1 holds “%2”, and not only the number.</source>
        <translation>%1 的值是“%2”，而不只是数量。</translation>
    </message>
    <message>
        <source>a broken link cannot be followed</source>
        <translation>失效的链接无法跟随</translation>
    </message>
    <message>
        <source>R would quit with an error at USR1.</source>
        <translation>R 收到 USR1 会报错退出。</translation>
    </message>
    <message>
        <source>If %1 fails, a bare wait hides it, and the job shows as COMPLETED.</source>
        <translation>如果 %1 失败，不带参数的 wait 会掩盖它，作业仍显示为 COMPLETED。</translation>
    </message>
    <message>
        <source>Wait for each process by its id.</source>
        <translation>按进程号逐个等待。</translation>
    </message>
    <message>
        <source>%1 has no value on this computer. Give it one in the set-up lines: %2</source>
        <translation>%1 在本机上没有值。请在准备命令中为它赋值：%2</translation>
    </message>
</context>
<context>
    <name>data</name>
    <message>
        <source>Oxford BMRC</source>
        <translation>Oxford BMRC</translation>
    </message>
    <message>
        <source>The biomedical research cluster. The partition picks the GPU, and GPU jobs have their own account.</source>
        <translation>生物医学研究集群。GPU 型号由分区决定，GPU 作业使用单独的账户。</translation>
    </message>
    <message>
        <source>home</source>
        <translation>主目录</translation>
    </message>
    <message>
        <source>project space</source>
        <translation>项目空间</translation>
    </message>
    <message>
        <source>Its RAM is worked out from an older per-core figure.</source>
        <translation>其内存根据较早的每核数据推算。</translation>
    </message>
    <message>
        <source>Staff advise against these cards for current machine-learning frameworks.</source>
        <translation>管理员不建议用这些显卡运行当前的机器学习框架。</translation>
    </message>
    <message>
        <source>Its cores and RAM are six times the partition&apos;s default for one GPU.</source>
        <translation>其核心数和内存为该分区单个 GPU 默认值的六倍。</translation>
    </message>
    <message>
        <source>Two of its six nodes are smaller, with 32 cores and 364 GB; Slurm picks one that fits.</source>
        <translation>六个节点中有两个配置较低，为 32 核、364 GB；Slurm 会选择满足需求的节点。</translation>
    </message>
    <message>
        <source>Its modules are in /apps/eb/el9/2025a/aarch64/modules/all.</source>
        <translation>其模块位于 /apps/eb/el9/2025a/aarch64/modules/all。</translation>
    </message>
    <message>
        <source>Its RAM and its 60 h limit are not confirmed.</source>
        <translation>其内存和 60 小时时限尚未确认。</translation>
    </message>
    <message>
        <source>A project may use 24 GPUs at once.</source>
        <translation>每个项目最多可同时使用 24 个 GPU。</translation>
    </message>
    <message>
        <source>The himem and epyc nodes are left out, because their hardware is not published.</source>
        <translation>himem 和 epyc 节点的硬件配置未公开，因此未列出。</translation>
    </message>
    <message>
        <source>Georgia Tech PACE ICE</source>
        <translation>Georgia Tech PACE ICE</translation>
    </message>
    <message>
        <source>The instructional cluster. It needs no account and picks the partition by itself.</source>
        <translation>教学集群。无需指定账户，会自动选择分区。</translation>
    </message>
    <message>
        <source>For teaching staff.</source>
        <translation>供教学人员使用。</translation>
    </message>
    <message>
        <source>pace-quota shows how much of it is free.</source>
        <translation>可用 pace-quota 查看剩余空间。</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>scratch 空间</translation>
    </message>
    <message>
        <source>It holds a million files. Those idle for 120 days are deleted when the semester ends.</source>
        <translation>最多存放一百万个文件。120 天未使用的文件将在学期结束时删除。</translation>
    </message>
    <message>
        <source>a course&apos;s shared directory</source>
        <translation>课程共享目录</translation>
    </message>
    <message>
        <source>Ask your instructor for its path and size.</source>
        <translation>请向任课教师询问其路径和大小。</translation>
    </message>
    <message>
        <source>Six of its 19 nodes are open to everyone.</source>
        <translation>19 个节点中有 6 个对所有人开放。</translation>
    </message>
    <message>
        <source>Six of its 18 nodes are open to everyone.</source>
        <translation>18 个节点中有 6 个对所有人开放。</translation>
    </message>
    <message>
        <source>Blackwell cards need software built for CUDA 12.8 or later.</source>
        <translation>Blackwell 显卡需要基于 CUDA 12.8 或更高版本构建的软件。</translation>
    </message>
    <message>
        <source>Each GPU is half of a 96 GB card.</source>
        <translation>每个 GPU 是一张 96 GB 显卡的一半。</translation>
    </message>
    <message>
        <source>Each user may have 50 GPU jobs queued or running, and 32 GPU-hours running.</source>
        <translation>每位用户最多可有 50 个 GPU 作业排队或运行，运行中的作业合计不超过 32 卡时。</translation>
    </message>
    <message>
        <source>If a job waits with the reason BadConstraints, name a partition.</source>
        <translation>如果作业因 BadConstraints 而等待，请指定分区。</translation>
    </message>
    <message>
        <source>Python, in a conda environment</source>
        <translation>Python（conda 环境）</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>A compiled program</source>
        <translation>编译好的程序</translation>
    </message>
    <message>
        <source>One run for each line of a list</source>
        <translation>列表的每一行运行一次</translation>
    </message>
    <message>
        <source>Audio: feature extraction</source>
        <translation>音频：特征提取</translation>
    </message>
    <message>
        <source>Spectrograms or other features from many files, on cores alone.</source>
        <translation>从大量文件中提取频谱图或其他特征，仅使用 CPU。</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>音频</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作进程数</translation>
    </message>
    <message>
        <source>One for each worker.</source>
        <translation>每个工作进程一核。</translation>
    </message>
    <message>
        <source>Each worker decodes whole files.</source>
        <translation>每个工作进程都会解码整个文件。</translation>
    </message>
    <message>
        <source>500 GB takes about 6 h on 64 cores.</source>
        <translation>500 GB 数据在 64 核上约需 6 小时。</translation>
    </message>
    <message>
        <source>Audio: training</source>
        <translation>音频：训练</translation>
    </message>
    <message>
        <source>Training or fine-tuning a speech or sound model, in PyTorch.</source>
        <translation>用 PyTorch 训练或微调语音或声音模型。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A small CNN</source>
        <translation>小型 CNN</translation>
    </message>
    <message>
        <source>wav2vec2 or HuBERT, base</source>
        <translation>wav2vec2 或 HuBERT，base</translation>
    </message>
    <message>
        <source>wav2vec2 or HuBERT, large</source>
        <translation>wav2vec2 或 HuBERT，large</translation>
    </message>
    <message>
        <source>Whisper small</source>
        <translation>Whisper small</translation>
    </message>
    <message>
        <source>Whisper medium</source>
        <translation>Whisper medium</translation>
    </message>
    <message>
        <source>Whisper large, with LoRA</source>
        <translation>Whisper large，使用 LoRA</translation>
    </message>
    <message>
        <source>Whisper large</source>
        <translation>Whisper large</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段数</translation>
    </message>
    <message>
        <source>Spectrograms are kept in RAM</source>
        <translation>频谱图保留在内存中</translation>
    </message>
    <message>
        <source>Workers that decode and resample audio.</source>
        <translation>用于解码和重采样音频的工作进程。</translation>
    </message>
    <message>
        <source>Typical of this model at its usual batch size.</source>
        <translation>该模型在常用批大小下的典型值。</translation>
    </message>
    <message>
        <source>The workers&apos; buffers, and any spectrograms kept: a fifth of the audio.</source>
        <translation>工作进程的缓冲区，以及保留的频谱图（音频大小的五分之一）。</translation>
    </message>
    <message>
        <source>Clips times epochs, at the card&apos;s speed.</source>
        <translation>片段数乘以轮数，按显卡速度估算。</translation>
    </message>
    <message>
        <source>Audio: transcription</source>
        <translation>音频：转写</translation>
    </message>
    <message>
        <source>Speech to text with Whisper.</source>
        <translation>用 Whisper 将语音转为文字。</translation>
    </message>
    <message>
        <source>Whisper base</source>
        <translation>Whisper base</translation>
    </message>
    <message>
        <source>Whisper turbo</source>
        <translation>Whisper turbo</translation>
    </message>
    <message>
        <source>Audio length</source>
        <translation>音频时长</translation>
    </message>
    <message>
        <source>Decoding audio ahead of the GPU.</source>
        <translation>提前为 GPU 解码音频。</translation>
    </message>
    <message>
        <source>The model, and the CUDA context.</source>
        <translation>模型和 CUDA 上下文。</translation>
    </message>
    <message>
        <source>The model as it loads, and one decoded recording.</source>
        <translation>加载中的模型和一段解码后的录音。</translation>
    </message>
    <message>
        <source>The large model runs at about ten times real time on a V100.</source>
        <translation>large 模型在 V100 上的速度约为实时的十倍。</translation>
    </message>
    <message>
        <source>The turbo model</source>
        <translation>turbo 模型</translation>
    </message>
    <message>
        <source>A compiled GPU program, such as a simulation.</source>
        <translation>编译好的 GPU 程序，如模拟程序。</translation>
    </message>
    <message>
        <source>Data on the GPU</source>
        <translation>GPU 上的数据</translation>
    </message>
    <message>
        <source>All its arrays together.</source>
        <translation>所有数组的总和。</translation>
    </message>
    <message>
        <source>Time on a V100</source>
        <translation>V100 上的用时</translation>
    </message>
    <message>
        <source>nvcc --version tells. CUDA 13 does not run on older cards.</source>
        <translation>可用 nvcc --version 查看。CUDA 13 无法在较旧的显卡上运行。</translation>
    </message>
    <message>
        <source>One thread drives each GPU.</source>
        <translation>每个 GPU 由一个线程驱动。</translation>
    </message>
    <message>
        <source>Its arrays, and the CUDA context.</source>
        <translation>程序的数组和 CUDA 上下文。</translation>
    </message>
    <message>
        <source>The host keeps a copy of the arrays.</source>
        <translation>主机端保留一份数组副本。</translation>
    </message>
    <message>
        <source>Scaled to the card&apos;s speed.</source>
        <translation>按显卡速度换算。</translation>
    </message>
    <message>
        <source>Estimates nothing. You type the five peaks on the next step.</source>
        <translation>不做估算，由你在下一步输入五项峰值。</translation>
    </message>
    <message>
        <source>GPU work</source>
        <translation>GPU 用途</translation>
    </message>
    <message>
        <source>Memory decides first; the kind of work picks among the cards that hold it.</source>
        <translation>先看显存，再按用途从显存足够的显卡中选择。</translation>
    </message>
    <message>
        <source>General CUDA work, or no GPU</source>
        <translation>通用 CUDA 计算，或不用 GPU</translation>
    </message>
    <message>
        <source>Training from scratch, or large fine-tuning</source>
        <translation>从头训练或大规模微调</translation>
    </message>
    <message>
        <source>Light fine-tuning, such as LoRA</source>
        <translation>轻量微调，如 LoRA</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>A trial, or not sure</source>
        <translation>试运行，或不确定</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>需要支持</translation>
    </message>
    <message>
        <source>BF16</source>
        <translation>BF16</translation>
    </message>
    <message>
        <source>FP8</source>
        <translation>FP8</translation>
    </message>
    <message>
        <source>FlashAttention</source>
        <translation>FlashAttention</translation>
    </message>
    <message>
        <source>Image training</source>
        <translation>图像训练</translation>
    </message>
    <message>
        <source>A convolutional network or vision transformer, in PyTorch.</source>
        <translation>PyTorch 中的卷积网络或视觉 Transformer。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像数</translation>
    </message>
    <message>
        <source>Batch for each GPU</source>
        <translation>每 GPU 批大小</translation>
    </message>
    <message>
        <source>Image side, px</source>
        <translation>图像边长（像素）</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>模型系列</translation>
    </message>
    <message>
        <source>the model&apos;s own</source>
        <translation>取模型自身的值</translation>
    </message>
    <message>
        <source>ResNet</source>
        <translation>ResNet</translation>
    </message>
    <message>
        <source>VGG</source>
        <translation>VGG</translation>
    </message>
    <message>
        <source>DenseNet</source>
        <translation>DenseNet</translation>
    </message>
    <message>
        <source>MobileNet or EfficientNet</source>
        <translation>MobileNet 或 EfficientNet</translation>
    </message>
    <message>
        <source>ConvNeXt</source>
        <translation>ConvNeXt</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Values that the layers put out for one 224 px image, as timm lists them.</source>
        <translation>各层处理一张 224 像素图像时输出的数值个数，以 timm 所列为准。</translation>
    </message>
    <message>
        <source>Workers that decode and augment images, about ten for each GPU.</source>
        <translation>用于解码和增强图像的工作进程，每个 GPU 约十个。</translation>
    </message>
    <message>
        <source>Each worker holds its own batches.</source>
        <translation>每个工作进程各自保存若干批数据。</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>批大小 %1</translation>
    </message>
    <message>
        <source>Mixed precision</source>
        <translation>混合精度</translation>
    </message>
    <message>
        <source>Kumo graph</source>
        <translation>Kumo 图</translation>
    </message>
    <message>
        <source>Preparing and training on a relational graph with Kumo Engine.</source>
        <translation>用 Kumo Engine 准备关系图并在其上训练。</translation>
    </message>
    <message>
        <source>Source Parquet</source>
        <translation>Parquet 源文件</translation>
    </message>
    <message>
        <source>All the source files: not the graph&apos;s size, nor a warehouse&apos;s figure. If unknown, export a sample and measure it.</source>
        <translation>全部源文件的大小，不是图的大小，也不是数据仓库显示的数值。如不清楚，请导出一份样本并测量。</translation>
    </message>
    <message>
        <source>Id-like columns</source>
        <translation>ID 类列数</translation>
    </message>
    <message>
        <source>Categorical columns with many distinct values, such as customer ids.</source>
        <translation>不同取值很多的类别列，如客户 ID。</translation>
    </message>
    <message>
        <source>The graph has many edges</source>
        <translation>图的边很多</translation>
    </message>
    <message>
        <source>vCPUs</source>
        <translation>vCPU 数</translation>
    </message>
    <message>
        <source>as recommended</source>
        <translation>按推荐值</translation>
    </message>
    <message>
        <source>LLM inference</source>
        <translation>大模型推理</translation>
    </message>
    <message>
        <source>Running a language model over a list of prompts.</source>
        <translation>用语言模型批量处理提示词。</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词条数</translation>
    </message>
    <message>
        <source>Tokens a prompt</source>
        <translation>每条提示词 token 数</translation>
    </message>
    <message>
        <source>Tokens a reply</source>
        <translation>每条回复 token 数</translation>
    </message>
    <message>
        <source>Prompts worked on at once.</source>
        <translation>同时处理的提示词条数。</translation>
    </message>
    <message>
        <source>FP16</source>
        <translation>FP16</translation>
    </message>
    <message>
        <source>FP32</source>
        <translation>FP32</translation>
    </message>
    <message>
        <source>Tokenising and scheduling take a few.</source>
        <translation>分词和调度需要少量核心。</translation>
    </message>
    <message>
        <source>The weights pass through RAM on their way to the GPU.</source>
        <translation>权重经由内存加载到 GPU。</translation>
    </message>
    <message>
        <source>8-bit quantisation</source>
        <translation>8 位量化</translation>
    </message>
    <message>
        <source>4-bit quantisation</source>
        <translation>4 位量化</translation>
    </message>
    <message>
        <source>Splitting over %1 GPUs</source>
        <translation>拆分到 %1 个 GPU</translation>
    </message>
    <message>
        <source>LLM serving</source>
        <translation>大模型服务</translation>
    </message>
    <message>
        <source>A language model that answers several users for a set time.</source>
        <translation>在指定时间内为多位用户提供语言模型服务。</translation>
    </message>
    <message>
        <source>Users at once</source>
        <translation>并发用户数</translation>
    </message>
    <message>
        <source>Tokens a chat</source>
        <translation>每个对话 token 数</translation>
    </message>
    <message>
        <source>Serve for</source>
        <translation>服务时长</translation>
    </message>
    <message>
        <source>As long as you asked for.</source>
        <translation>即你指定的时长。</translation>
    </message>
    <message>
        <source>Serving %1 at once</source>
        <translation>同时服务 %1 位用户</translation>
    </message>
    <message>
        <source>LLM training and fine-tuning</source>
        <translation>大模型训练与微调</translation>
    </message>
    <message>
        <source>Full training, LoRA or QLoRA of a language model.</source>
        <translation>语言模型的全量训练、LoRA 或 QLoRA。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>LoRA: small adapters</source>
        <translation>LoRA：小型适配器</translation>
    </message>
    <message>
        <source>QLoRA: adapters over 4-bit weights</source>
        <translation>QLoRA：4 位权重加适配器</translation>
    </message>
    <message>
        <source>Full: every weight</source>
        <translation>全量：所有权重</translation>
    </message>
    <message>
        <source>Tokens a sample</source>
        <translation>每个样本 token 数</translation>
    </message>
    <message>
        <source>Gradient checkpointing: recompute activations to save memory</source>
        <translation>梯度检查点：重新计算激活值以节省显存</translation>
    </message>
    <message>
        <source>Gradient accumulation over several batches</source>
        <translation>跨多个批次累积梯度</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>FlashAttention or SDPA</source>
        <translation>FlashAttention 或 SDPA</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Eager</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失计算</translation>
    </message>
    <message>
        <source>Standard, as in transformers</source>
        <translation>标准（同 transformers）</translation>
    </message>
    <message>
        <source>Chunked</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA 秩</translation>
    </message>
    <message>
        <source>LoRA targets</source>
        <translation>LoRA 目标模块</translation>
    </message>
    <message>
        <source>Several GPUs</source>
        <translation>多 GPU</translation>
    </message>
    <message>
        <source>Each holds the whole model</source>
        <translation>各自保存完整模型</translation>
    </message>
    <message>
        <source>FSDP: each holds a share</source>
        <translation>FSDP：各自保存一部分</translation>
    </message>
    <message>
        <source>Tokenising and loading data, which comes to a request of eight for each GPU.</source>
        <translation>用于分词和加载数据，折合每个 GPU 申请 8 核。</translation>
    </message>
    <message>
        <source>The data set, streamed if it is large, and the weights on their way to each GPU.</source>
        <translation>数据集（较大时流式读取），以及加载到各 GPU 途中的权重。</translation>
    </message>
    <message>
        <source>Checkpointing</source>
        <translation>梯度检查点</translation>
    </message>
    <message>
        <source>8-bit AdamW</source>
        <translation>8 位 AdamW</translation>
    </message>
    <message>
        <source>LoRA</source>
        <translation>LoRA</translation>
    </message>
    <message>
        <source>QLoRA</source>
        <translation>QLoRA</translation>
    </message>
    <message>
        <source>QLoRA with checkpointing</source>
        <translation>QLoRA 加梯度检查点</translation>
    </message>
    <message>
        <source>Sharding over %1 GPUs</source>
        <translation>分片到 %1 个 GPU</translation>
    </message>
    <message>
        <source>Many ranks that talk to one another, on as many nodes as they take.</source>
        <translation>多个相互通信的进程，按需分布到多个节点。</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>进程数</translation>
    </message>
    <message>
        <source>RAM a rank</source>
        <translation>每进程内存</translation>
    </message>
    <message>
        <source>One for each rank.</source>
        <translation>每个进程一核。</translation>
    </message>
    <message>
        <source>All the ranks together. Each node is asked for its share.</source>
        <translation>所有进程的总和。每个节点按其分担的部分申请。</translation>
    </message>
    <message>
        <source>As you expect it with this many ranks.</source>
        <translation>即你预计在此进程数下的用时。</translation>
    </message>
    <message>
        <source>One program with several threads or worker processes, on one node.</source>
        <translation>在单个节点上使用多个线程或工作进程的程序。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Time on one core</source>
        <translation>单核用时</translation>
    </message>
    <message>
        <source>One for each thread. Tell the program the same number.</source>
        <translation>每个线程一核。请在程序中设置相同的数量。</translation>
    </message>
    <message>
        <source>Most programs hold their input a few times over.</source>
        <translation>多数程序占用的内存是输入数据的数倍。</translation>
    </message>
    <message>
        <source>A tenth of the work stays serial, and a cluster&apos;s core is often slower than a laptop&apos;s.</source>
        <translation>十分之一的计算仍为串行，且集群的单核往往比笔记本电脑慢。</translation>
    </message>
    <message>
        <source>A script or program that uses one core. Most do, unless written otherwise.</source>
        <translation>只用一核的脚本或程序。除非专门编写，多数程序都是如此。</translation>
    </message>
    <message>
        <source>Time on a laptop</source>
        <translation>笔记本电脑上的用时</translation>
    </message>
    <message>
        <source>More would sit idle.</source>
        <translation>更多核心只会闲置。</translation>
    </message>
    <message>
        <source>One of a cluster&apos;s cores is often slower than a laptop&apos;s.</source>
        <translation>集群的单核往往比笔记本电脑慢。</translation>
    </message>
    <message>
        <source>Tabular data and classical ML</source>
        <translation>表格数据与传统机器学习</translation>
    </message>
    <message>
        <source>pandas, scikit-learn, XGBoost or R on a table, on cores alone.</source>
        <translation>用 pandas、scikit-learn、XGBoost 或 R 处理表格，仅使用 CPU。</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>文件大小</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Models fitted</source>
        <translation>拟合模型数</translation>
    </message>
    <message>
        <source>Five-fold cross-validation of ten settings is 50.</source>
        <translation>十组参数做五折交叉验证即为 50。</translation>
    </message>
    <message>
        <source>More rows keep more cores busy, and trees scale to about 32. Set n_jobs to this.</source>
        <translation>行数越多，可利用的核心越多，树模型可扩展到约 32 核。请将 n_jobs 设为此值。</translation>
    </message>
    <message>
        <source>A table takes up to five times its file&apos;s size in pandas.</source>
        <translation>表格在 pandas 中最多占用文件大小的五倍。</translation>
    </message>
    <message>
        <source>A random forest on 10 million rows takes about 45 min on 32 cores.</source>
        <translation>1000 万行数据的随机森林在 32 核上约需 45 分钟。</translation>
    </message>
    <message>
        <source>Built for</source>
        <translation>构建版本</translation>
    </message>
    <message>
        <source>What pip installs as PyTorch today needs CUDA 13, which older cards cannot run.</source>
        <translation>目前 pip 安装的 PyTorch 需要 CUDA 13，较旧的显卡无法运行。</translation>
    </message>
    <message>
        <source>CUDA 12</source>
        <translation>CUDA 12</translation>
    </message>
    <message>
        <source>CUDA 13</source>
        <translation>CUDA 13</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Sequence tokens</source>
        <translation>序列 token 数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>Mixed: 32-bit weights, 16-bit arithmetic</source>
        <translation>混合：32 位权重，16 位运算</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Adam or AdamW</source>
        <translation>Adam 或 AdamW</translation>
    </message>
    <message>
        <source>SGD with momentum</source>
        <translation>带动量的 SGD</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Hugging Face transformers</source>
        <translation>Hugging Face transformers</translation>
    </message>
    <message>
        <source>vLLM</source>
        <translation>vLLM</translation>
    </message>
    <message>
        <source>Quantisation</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>As the model is published</source>
        <translation>与模型发布时一致</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>8-bit integers</source>
        <translation>8 位整数</translation>
    </message>
    <message>
        <source>4-bit integers (GPTQ, AWQ)</source>
        <translation>4 位整数（GPTQ、AWQ）</translation>
    </message>
    <message>
        <source>NF4 (bitsandbytes)</source>
        <translation>NF4（bitsandbytes）</translation>
    </message>
    <message>
        <source>MXFP4</source>
        <translation>MXFP4</translation>
    </message>
    <message>
        <source>Input data</source>
        <translation>输入数据</translation>
    </message>
    <message>
        <source>Results and logs</source>
        <translation>结果和日志</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>保留检查点数</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>运行时间</translation>
    </message>
</context>
</TS>
