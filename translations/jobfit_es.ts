<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Tr</name>
    <message>
        <source>typed</source>
        <translation>escrito</translation>
    </message>
    <message>
        <source>recipe</source>
        <translation>receta</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importado</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>medido</translation>
    </message>
    <message>
        <source>as the script asks</source>
        <translation>según pide el script</translation>
    </message>
    <message>
        <source>well sized</source>
        <translation>bien ajustado</translation>
    </message>
    <message>
        <source>This folder cannot be read, so the size would be too low.</source>
        <translation>No se puede leer esta carpeta, así que el tamaño saldría demasiado bajo.</translation>
    </message>
    <message>
        <source>Measuring was cancelled.</source>
        <translation>Se canceló la medición.</translation>
    </message>
    <message>
        <source>This folder holds no files.</source>
        <translation>Esta carpeta no contiene archivos.</translation>
    </message>
    <message>
        <source>This folder holds no .%1 files.</source>
        <translation>Esta carpeta no contiene archivos .%1.</translation>
    </message>
    <message>
        <source>In %1 the comma could mark thousands or decimals. Write %2 or %3.</source>
        <translation>En %1 la coma podría indicar miles o decimales. Escribe %2 o %3.</translation>
    </message>
    <message>
        <source>“%1” is negative.</source>
        <translation>“%1” es negativo.</translation>
    </message>
    <message>
        <source>“%1” is too much: the most jobfit takes is %2.</source>
        <translation>“%1” es demasiado: el máximo que admite jobfit es %2.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or, as Slurm reads it, %3. Write one of those.</source>
        <translation>“%1” podría ser %2 o, como lo lee Slurm, %3. Escribe uno de los dos.</translation>
    </message>
    <message>
        <source>“%1” could be a range or, as Slurm reads it, %2. Write one time, with its unit.</source>
        <translation>“%1” podría ser un intervalo o, como lo lee Slurm, %2. Escribe un solo tiempo, con su unidad.</translation>
    </message>
    <message>
        <source>“%1” is not a size. Write it like 38G, 1.5 GB or 512M.</source>
        <translation>“%1” no es un tamaño. Escríbelo como 38G, 1.5 GB o 512M.</translation>
    </message>
    <message>
        <source>“%1” has no unit. Write %1G for gigabytes or %1M for megabytes.</source>
        <translation>“%1” no tiene unidad. Escribe %1G para gigabytes o %1M para megabytes.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like 10h, 1h30m or 1-12:00:00.</source>
        <translation>“%1” no es un tiempo. Escríbelo como 10h, 1h30m o 1-12:00:00.</translation>
    </message>
    <message>
        <source>“%1” has no unit. Write %1h for hours or %1m for minutes.</source>
        <translation>“%1” no tiene unidad. Escribe %1h para horas o %1m para minutos.</translation>
    </message>
    <message>
        <source>“%1” is not a number of cores. Write it like 8 or 2.5.</source>
        <translation>“%1” no es un número de núcleos. Escríbelo como 8 o 2.5.</translation>
    </message>
    <message>
        <source>“%1” is not a percentage. Write it like 20 or 20%.</source>
        <translation>“%1” no es un porcentaje. Escríbelo como 20 o 20%.</translation>
    </message>
    <message>
        <source>“%1” could be a factor or a percentage. Write 20 for 20%.</source>
        <translation>“%1” podría ser un factor o un porcentaje. Escribe 20 para el 20%.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1” no es un número entero entre %2 y %3.</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1 billones</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1 mil millones</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 millones</translation>
    </message>
    <message>
        <source>%1 thousand</source>
        <translation>%1 mil</translation>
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
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n núcleo</numerusform>
            <numerusform>%n núcleos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 núcleos</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No file is named.</source>
        <translation>No se indicó ningún archivo.</translation>
    </message>
    <message>
        <source>Cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>Is larger than %1, the limit for this kind of file.</source>
        <translation>Supera %1, el límite para este tipo de archivo.</translation>
    </message>
    <message>
        <source>Is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation>No es texto UTF-8. Guárdalo como UTF-8 y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Cannot be written: %1.</source>
        <translation>No se puede escribir: %1.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1).</source>
        <translation>Esto no es TOML válido (%1).</translation>
    </message>
    <message>
        <source>Text, sizes and times go in straight quotes, like &quot;38 GB&quot;.</source>
        <translation>El texto, los tamaños y los tiempos van entre comillas rectas, como &quot;38 GB&quot;.</translation>
    </message>
    <message>
        <source>Has more than %1 full stops, the limit for a TOML file.</source>
        <translation>Tiene más de %1 puntos, el límite para un archivo TOML.</translation>
    </message>
    <message>
        <source>This file is in format %1, and this jobfit reads up to %2. Open it with a newer jobfit.</source>
        <translation>Este archivo tiene el formato %1, y este jobfit lee hasta el %2. Ábrelo con un jobfit más reciente.</translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation>Escribe true o false, sin comillas.</translation>
    </message>
    <message>
        <source>Write a number above zero.</source>
        <translation>Escribe un número mayor que cero.</translation>
    </message>
    <message>
        <source>Write a single value here.</source>
        <translation>Escribe aquí un solo valor.</translation>
    </message>
    <message>
        <source>Write a list of text, like [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>Escribe una lista de textos, como [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>Write a date like 2027-01-31.</source>
        <translation>Escribe una fecha como 2027-01-31.</translation>
    </message>
    <message>
        <source>Write this as a section, headed %1.</source>
        <translation>Escribe esto como una sección, con el encabezado %1.</translation>
    </message>
    <message>
        <source>Nothing of this name is defined.</source>
        <translation>No hay nada definido con este nombre.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Elige entre: %1.</translation>
    </message>
    <message>
        <source>This key is required.</source>
        <translation>Esta clave es obligatoria.</translation>
    </message>
    <message>
        <source>Unknown key. The keys here are: %1.</source>
        <translation>Clave desconocida. Aquí las claves son: %1.</translation>
    </message>
    <message>
        <source>%1 for GPU jobs</source>
        <translation>%1 para trabajos con GPU</translation>
    </message>
    <message>
        <source>%1 for CPU jobs</source>
        <translation>%1 para trabajos de CPU</translation>
    </message>
    <message>
        <source>%1 CPU-hours a job</source>
        <translation>%1 horas de CPU por trabajo</translation>
    </message>
    <message>
        <source>%1 GPU-hours a job</source>
        <translation>%1 horas de GPU por trabajo</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>sin datos</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 on request</source>
        <translation>%1 previa solicitud</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>size unknown</source>
        <translation>tamaño desconocido</translation>
    </message>
    <message>
        <source>required</source>
        <translation>obligatoria</translation>
    </message>
    <message>
        <source>required for GPU jobs</source>
        <translation>obligatoria para trabajos con GPU</translation>
    </message>
    <message>
        <source>none needed</source>
        <translation>no hace falta</translation>
    </message>
    <message>
        <source>%1 or larger</source>
        <translation>%1 o más</translation>
    </message>
    <message>
        <source>%1, size unknown</source>
        <translation>%1, tamaño desconocido</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Cuenta</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Since its profile was written:</source>
        <translation>Desde que se escribió su perfil:</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Revisado</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Local disk</source>
        <translation>Disco local</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Se supone: %1</translation>
    </message>
    <message>
        <source>Must be more than zero. Leave the key out if it is unknown.</source>
        <translation>Debe ser mayor que cero. Omite la clave si no se conoce.</translation>
    </message>
    <message>
        <source>%1, not %2</source>
        <translation>%1, no %2</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n nodo</numerusform>
            <numerusform>%n nodos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 RAM</source>
        <translation>%1 de RAM</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 tiene %2.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Not found: %1.</source>
        <translation>No se encontró: %1.</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>Nuevo: %1.</translation>
    </message>
    <message>
        <source>Slurm&apos;s names have no spaces.</source>
        <translation>Los nombres de Slurm no llevan espacios.</translation>
    </message>
    <message>
        <source>“%1” is defined twice.</source>
        <translation>“%1” está definido dos veces.</translation>
    </message>
    <message>
        <source>Write a full path, or name an environment variable with the key “variable”.</source>
        <translation>Escribe una ruta completa, o indica una variable de entorno con la clave “variable”.</translation>
    </message>
    <message>
        <source>Write a variable&apos;s name alone, like TMPDIR.</source>
        <translation>Escribe solo el nombre de una variable, como TMPDIR.</translation>
    </message>
    <message>
        <source>A profile holds at most %1 tiers.</source>
        <translation>Un perfil admite como máximo %1 tipos de nodo.</translation>
    </message>
    <message>
        <source>Must be more than zero.</source>
        <translation>Debe ser mayor que cero.</translation>
    </message>
    <message>
        <source>A profile needs at least one [[tier]] section.</source>
        <translation>Un perfil necesita al menos una sección [[tier]].</translation>
    </message>
    <message>
        <source>Describe node-local disk in the [local_disk] section.</source>
        <translation>Describe el disco local del nodo en la sección [local_disk].</translation>
    </message>
    <message>
        <source>There is no cluster called “%1”. Known: %2.</source>
        <translation>No hay ningún clúster llamado “%1”. Se conocen: %2.</translation>
    </message>
    <message>
        <source>This output of sinfo does not have both a CPUS and a MEMORY column.</source>
        <translation>A esta salida de sinfo le falta la columna CPUS o la columna MEMORY.</translation>
    </message>
    <message>
        <source>It describes no nodes.</source>
        <translation>No describe ningún nodo.</translation>
    </message>
    <message>
        <source>This is not a profile, a slurm.conf, or the output of scontrol or of sinfo with its header.</source>
        <translation>Esto no es un perfil, un slurm.conf ni la salida de scontrol o de sinfo con su encabezado.</translation>
    </message>
    <message>
        <source>This row does not fit its header: sinfo may have cut its columns or run them together.</source>
        <translation>Esta fila no coincide con su encabezado: puede que sinfo haya cortado o juntado las columnas.</translation>
    </message>
    <message>
        <source>There are more than %1 nodes.</source>
        <translation>Hay más de %1 nodos.</translation>
    </message>
    <message>
        <source>The output has no GRES column, so it could not show any GPUs.</source>
        <translation>La salida no tiene columna GRES, así que no puede mostrar ninguna GPU.</translation>
    </message>
    <message>
        <source>sinfo merged unlike nodes, and shows only the least that they have; sinfo -e parts them.</source>
        <translation>sinfo agrupó nodos distintos y solo muestra lo mínimo que tienen; sinfo -e los separa.</translation>
    </message>
    <message>
        <source>sinfo -l cuts memory to six digits, so nodes of 1 TB or more have more than is shown.</source>
        <translation>sinfo -l corta la memoria a seis dígitos, así que los nodos de 1 TB o más tienen más de lo que se muestra.</translation>
    </message>
    <message>
        <source>The output names no nodes, so one that is in several partitions is counted for each.</source>
        <translation>La salida no nombra los nodos, así que uno que esté en varias particiones se cuenta en cada una.</translation>
    </message>
    <message>
        <source>sinfo does not show the cores and RAM that a node keeps for itself.</source>
        <translation>sinfo no muestra los núcleos ni la RAM que un nodo se reserva.</translation>
    </message>
    <message>
        <source>Some limits count billing or other resources, and are unchecked.</source>
        <translation>Algunos límites cuentan facturación u otros recursos, y no se comprueban.</translation>
    </message>
    <message>
        <source>From Slurm&apos;s description of it, which leaves out the limits on accounts and QOS.</source>
        <translation>Según la descripción de Slurm, que omite los límites de cuentas y QOS.</translation>
    </message>
    <message>
        <source>There is no tier “%1” whose GPU memory is in doubt.</source>
        <translation>No hay ningún tipo de nodo “%1” cuya memoria de GPU esté en duda.</translation>
    </message>
    <message>
        <source>Give one card&apos;s memory, such as 24 GB.</source>
        <translation>Indica la memoria de una tarjeta, como 24 GB.</translation>
    </message>
    <message>
        <source>On the cluster, run: %1</source>
        <translation>En el clúster, ejecuta: %1</translation>
    </message>
    <message>
        <source>“%1” is not a list of nodes, or there are more than %2.</source>
        <translation>“%1” no es una lista de nodos, o hay más de %2.</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is not a whole number.</source>
        <translation>%1 es “%2”, que no es un número entero.</translation>
    </message>
    <message>
        <source>This is a gres.conf, which has no cores or RAM.</source>
        <translation>Esto es un gres.conf, que no indica núcleos ni RAM.</translation>
    </message>
    <message>
        <source>The node %1 has no CPUTot or RealMemory. The text may be cut short.</source>
        <translation>El nodo %1 no tiene CPUTot o RealMemory. Puede que el texto esté cortado.</translation>
    </message>
    <message>
        <source>“%1” is not a list of generic resources.</source>
        <translation>“%1” no es una lista de recursos genéricos.</translation>
    </message>
    <message>
        <source>There are more than %1 partitions.</source>
        <translation>Hay más de %1 particiones.</translation>
    </message>
    <message>
        <source>It includes other files, which are not read.</source>
        <translation>Incluye otros archivos, que no se leen.</translation>
    </message>
    <message>
        <source>Slurm does not count these nodes&apos; RAM, so this is what was free.</source>
        <translation>Slurm no contabiliza la RAM de estos nodos, así que esta es la que estaba libre.</translation>
    </message>
    <message>
        <source>No partition of this cluster is open to you now. Its staff can say why.</source>
        <translation>Ahora no tienes acceso a ninguna partición de este clúster. Su personal puede decirte por qué.</translation>
    </message>
    <message>
        <source>A plan holds at most %1 pieces of evidence. Join the files, or remove some.</source>
        <translation>Un plan admite como máximo %1 evidencias. Une los archivos o quita algunos.</translation>
    </message>
    <message>
        <source>The cores are an average over the run, so a busy phase used more.</source>
        <translation>Los núcleos son un promedio de la ejecución, así que en una fase intensa se usaron más.</translation>
    </message>
    <message>
        <source>If you know how many threads or workers it starts, give that.</source>
        <translation>Si sabes cuántos hilos o workers inicia, indica ese número.</translation>
    </message>
    <message>
        <source>The run used all the cores it was given, so it might use more.</source>
        <translation>La ejecución usó todos los núcleos que recibió, así que podría usar más.</translation>
    </message>
    <message>
        <source>Unless it is serial or has a fixed number of workers, try it with twice as many.</source>
        <translation>Salvo que sea secuencial o tenga un número fijo de workers, prueba con el doble.</translation>
    </message>
    <message>
        <source>The run was so short that Slurm&apos;s sampling, usually every 30 s, may have missed its RAM.</source>
        <translation>La ejecución fue tan corta que el muestreo de Slurm, normalmente cada 30 s, pudo no captar su RAM.</translation>
    </message>
    <message>
        <source>Run it for some minutes, or under /usr/bin/time -v.</source>
        <translation>Ejecútalo durante unos minutos, o con /usr/bin/time -v.</translation>
    </message>
    <message>
        <source>Memory that forked workers share seems to have been counted once for each.</source>
        <translation>Parece que la memoria que comparten los workers creados con fork se contó una vez por cada uno.</translation>
    </message>
    <message>
        <source>The real use is lower, but keep this figure where Slurm enforces the same count.</source>
        <translation>El uso real es menor, pero conserva esta cifra si Slurm aplica el mismo recuento.</translation>
    </message>
    <message>
        <source>time reports the RAM of the largest process alone.</source>
        <translation>time solo informa de la RAM del proceso más grande.</translation>
    </message>
    <message>
        <source>That is right for threads. For separate worker processes, multiply it by their number.</source>
        <translation>Eso es correcto con hilos. Con procesos worker separados, multiplícala por su número.</translation>
    </message>
    <message>
        <source>The RAM is that of one task, and the number of tasks is not shown.</source>
        <translation>La RAM es la de una tarea, y no se muestra el número de tareas.</translation>
    </message>
    <message>
        <source>If srun started several, run: %1</source>
        <translation>Si srun inició varias, ejecuta: %1</translation>
    </message>
    <message>
        <source>The card was nearly full. vLLM, TensorFlow and JAX take most of it whatever they need.</source>
        <translation>La tarjeta estaba casi llena. vLLM, TensorFlow y JAX la ocupan casi toda, necesiten lo que necesiten.</translation>
    </message>
    <message>
        <source>With one of those, use a recipe&apos;s figure, or turn its preallocation off and measure again.</source>
        <translation>Con uno de ellos, usa la cifra de una receta, o desactiva su reserva anticipada y vuelve a medir.</translation>
    </message>
    <message>
        <source>The GPU memory is one moment&apos;s, and includes anyone else on the card.</source>
        <translation>La memoria de GPU es la de un instante, e incluye la de otros usuarios de la tarjeta.</translation>
    </message>
    <message>
        <source>For the peak, run: %1</source>
        <translation>Para ver el pico, ejecuta: %1</translation>
    </message>
    <message>
        <source>Slurm adds up the GPUs&apos; memory, so the fullest held at least its even share.</source>
        <translation>Slurm suma la memoria de las GPU, así que la más llena tenía al menos el promedio.</translation>
    </message>
    <message>
        <source>For each card&apos;s own, run: %1</source>
        <translation>Para ver la de cada tarjeta, ejecuta: %1</translation>
    </message>
    <message>
        <source>Other processes held much of the card when the run failed.</source>
        <translation>Otros procesos ocupaban gran parte de la tarjeta cuando falló la ejecución.</translation>
    </message>
    <message>
        <source>A card of its own may be all that it lacks.</source>
        <translation>Quizá solo le falte una tarjeta propia.</translation>
    </message>
    <message>
        <source>du could not read some folders, so the storage may be more.</source>
        <translation>du no pudo leer algunas carpetas, así que el almacenamiento puede ser mayor.</translation>
    </message>
    <message>
        <source>Check that those are not the job&apos;s.</source>
        <translation>Comprueba que no sean las del trabajo.</translation>
    </message>
    <message>
        <source>The program is serial: it never used more than one core.</source>
        <translation>El programa es secuencial: nunca usó más de un núcleo.</translation>
    </message>
    <message>
        <source>More cores help only if you turn on its threads or workers.</source>
        <translation>Más núcleos solo ayudan si activas sus hilos o workers.</translation>
    </message>
    <message>
        <source>The program held a GPU, but left it idle.</source>
        <translation>El programa ocupó una GPU, pero la dejó inactiva.</translation>
    </message>
    <message>
        <source>Check that the model and the data are moved to it, or ask for fewer GPUs.</source>
        <translation>Comprueba que el modelo y los datos se pasan a ella, o pide menos GPU.</translation>
    </message>
    <message>
        <source>The GPU was busy less than half of the time, waiting for the CPU.</source>
        <translation>La GPU estuvo ocupada menos de la mitad del tiempo, esperando a la CPU.</translation>
    </message>
    <message>
        <source>Give the data loader more workers and cores, or use a larger batch, and measure again.</source>
        <translation>Da más workers y núcleos al cargador de datos, o usa un lote mayor, y vuelve a medir.</translation>
    </message>
    <message>
        <source>The run had a GPU, but nvidia-smi showed none of its memory there.</source>
        <translation>La ejecución tenía una GPU, pero nvidia-smi no mostró memoria suya en ella.</translation>
    </message>
    <message>
        <source>Check that the program uses it. If so, a container or the driver hides its processes.</source>
        <translation>Comprueba que el programa la usa. Si es así, un contenedor o el controlador oculta sus procesos.</translation>
    </message>
    <message>
        <source>The measured storage is only what the run added to its folders.</source>
        <translation>El almacenamiento medido es solo lo que la ejecución agregó a sus carpetas.</translation>
    </message>
    <message>
        <source>A plan adds the inputs and caches, where it knows their size.</source>
        <translation>Un plan suma las entradas y las cachés, si conoce su tamaño.</translation>
    </message>
    <message>
        <source>The command handed its work to srun or docker, where it was out of sight.</source>
        <translation>El comando delegó en srun o docker, donde no se pudo observar.</translation>
    </message>
    <message>
        <source>Measure inside it, as in: srun jobfit-cli measure --per-node -- PROGRAM</source>
        <translation>Mide desde dentro, así: srun jobfit-cli measure --per-node -- PROGRAMA</translation>
    </message>
    <message>
        <source>The run was cut short, so it does not tell how long the full one takes.</source>
        <translation>La ejecución se interrumpió, así que no indica cuánto tarda la completa.</translation>
    </message>
    <message>
        <source>Give the samples that it got through and those of the full run, or type the time.</source>
        <translation>Indica las muestras que procesó y las de la ejecución completa, o escribe el tiempo.</translation>
    </message>
    <message>
        <source>This cluster counts shared memory for each process, and kills jobs by that sum.</source>
        <translation>Este clúster cuenta la memoria compartida en cada proceso, y termina los trabajos según esa suma.</translation>
    </message>
    <message>
        <source>So the RAM is that sum, which is more than the program really uses.</source>
        <translation>Por eso la RAM es esa suma, que supera lo que el programa usa en realidad.</translation>
    </message>
    <message>
        <source>Some rows are cut off or damaged, and what could not be read of them was left out.</source>
        <translation>Algunas filas están cortadas o dañadas, y se omitió lo que no se pudo leer.</translation>
    </message>
    <message>
        <source>The largest job may be among them. Save the output again.</source>
        <translation>El trabajo más grande puede estar entre ellas. Vuelve a guardar la salida.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n ejecución</numerusform>
            <numerusform>%n ejecuciones</numerusform>
        </translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The run ran out of GPU memory.</source>
        <translation>La ejecución se quedó sin memoria de GPU.</translation>
    </message>
    <message>
        <source>The run was killed for lack of RAM.</source>
        <translation>La ejecución se abortó por falta de RAM.</translation>
    </message>
    <message>
        <source>The run filled its disk or quota.</source>
        <translation>La ejecución llenó su disco o su cuota.</translation>
    </message>
    <message>
        <source>The run reached its time limit.</source>
        <translation>La ejecución alcanzó su límite de tiempo.</translation>
    </message>
    <message>
        <source>The run failed, was cancelled or is still going.</source>
        <translation>La ejecución falló, se canceló o sigue en curso.</translation>
    </message>
    <message>
        <source>Its figures are only the least that the job needs.</source>
        <translation>Sus cifras son solo lo mínimo que necesita el trabajo.</translation>
    </message>
    <message>
        <source>It needs a larger card or a smaller batch; more RAM does not help.</source>
        <translation>Necesita una tarjeta mayor o un lote menor; más RAM no ayuda.</translation>
    </message>
    <message>
        <source>Add the output of du -sh for its folders.</source>
        <translation>Agrega la salida de du -sh para sus carpetas.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not every run completed.</source>
        <translation>No todas las ejecuciones se completaron.</translation>
    </message>
    <message>
        <source>It holds nothing that jobfit knows: its own record, sacct, seff, jobstats, PACE&apos;s summary, time, nvidia-smi, du, a Snakemake or Nextflow table, or an out-of-memory message.</source>
        <translation>No contiene nada que jobfit reconozca: su propio registro, sacct, seff, jobstats, el resumen de PACE, time, nvidia-smi, du, una tabla de Snakemake o Nextflow, o un mensaje de memoria agotada.</translation>
    </message>
    <message>
        <source>%1 Run: %2</source>
        <translation>%1 Ejecuta: %2</translation>
    </message>
    <message>
        <source>nvidia-smi does not report the GPU&apos;s memory here, as happens inside a MIG slice.</source>
        <translation>nvidia-smi no informa aquí de la memoria de la GPU, como ocurre dentro de una instancia MIG.</translation>
    </message>
    <message>
        <source>It shows no GPU memory in use. Sample while the program runs.</source>
        <translation>No muestra memoria de GPU en uso. Mide mientras se ejecuta el programa.</translation>
    </message>
    <message>
        <source>The trace has no task with a realtime, %cpu or peak_rss.</source>
        <translation>La traza no tiene ninguna tarea con realtime, %cpu o peak_rss.</translation>
    </message>
    <message>
        <source>It has no header row, so its columns are unknown.</source>
        <translation>No tiene fila de encabezado, así que se desconocen sus columnas.</translation>
    </message>
    <message>
        <source>Is larger than %1, the limit for evidence. Its end usually has what matters. Run: tail -n 100000 FILE</source>
        <translation>Supera %1, el límite para una evidencia. Lo importante suele estar al final. Ejecuta: tail -n 100000 ARCHIVO</translation>
    </message>
    <message>
        <source>Is not text. If it is a spreadsheet, save it as CSV; if compressed, unpack it.</source>
        <translation>No es texto. Si es una hoja de cálculo, guárdala como CSV; si está comprimido, descomprímelo.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>%1 But this gives no amount. Run: %2</source>
        <translation>%1 Pero esto no indica ninguna cantidad. Ejecuta: %2</translation>
    </message>
    <message>
        <source>This record is from a newer jobfit.</source>
        <translation>Este registro es de un jobfit más reciente.</translation>
    </message>
    <message>
        <source>The record ends before its first sample.</source>
        <translation>El registro termina antes de su primera muestra.</translation>
    </message>
    <message>
        <source>Its JSON is cut off.</source>
        <translation>Su JSON está cortado.</translation>
    </message>
    <message>
        <source>Its JSON has no job that has used anything.</source>
        <translation>Su JSON no tiene ningún trabajo que haya usado algo.</translation>
    </message>
    <message>
        <source>Its jobs have not used anything yet.</source>
        <translation>Sus trabajos aún no han usado nada.</translation>
    </message>
    <message>
        <source>It shows what was allocated, but has none of the columns for what was used.</source>
        <translation>Muestra lo asignado, pero no tiene ninguna de las columnas de lo usado.</translation>
    </message>
    <message>
        <source>Its columns cannot be told apart.</source>
        <translation>No se pueden distinguir sus columnas.</translation>
    </message>
    <message>
        <source>It has a header but no jobs. Check the job&apos;s id.</source>
        <translation>Tiene encabezado, pero ningún trabajo. Revisa el ID del trabajo.</translation>
    </message>
    <message>
        <source>The job has not started yet.</source>
        <translation>El trabajo aún no ha empezado.</translation>
    </message>
    <message>
        <source>The benchmark has no rows.</source>
        <translation>El benchmark no tiene filas.</translation>
    </message>
    <message>
        <source>This is not a folder that can be read. Make it first.</source>
        <translation>Esto no es una carpeta que se pueda leer. Créala primero.</translation>
    </message>
    <message>
        <source>No process can be started: %1.</source>
        <translation>No se puede iniciar ningún proceso: %1.</translation>
    </message>
    <message>
        <source>a disk of unknown kind</source>
        <translation>un disco de tipo desconocido</translation>
    </message>
    <message>
        <source>a local SSD</source>
        <translation>un SSD local</translation>
    </message>
    <message>
        <source>a spinning disk</source>
        <translation>un disco mecánico</translation>
    </message>
    <message>
        <source>network storage</source>
        <translation>almacenamiento en red</translation>
    </message>
    <message>
        <source>in RAM</source>
        <translation>en RAM</translation>
    </message>
    <message>
        <source>name the folders to watch with --dir</source>
        <translation>indica con --dir las carpetas que observar</translation>
    </message>
    <message>
        <source>added to %1</source>
        <translation>agregado a %1</translation>
    </message>
    <message>
        <source>too many files to watch in %1</source>
        <translation>demasiados archivos que observar en %1</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1: %2</translation>
    </message>
    <message>
        <source>%1, %2 busy</source>
        <translation>%1, ocupada al %2</translation>
    </message>
    <message>
        <source>no NVIDIA GPU showed the program</source>
        <translation>ninguna GPU NVIDIA mostró el programa</translation>
    </message>
    <message>
        <source>it finished</source>
        <translation>terminó</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>it was killed for lack of RAM</source>
        <translation>se abortó por falta de RAM</translation>
    </message>
    <message>
        <source>it was cut short</source>
        <translation>se interrumpió</translation>
    </message>
    <message>
        <source>the work ran out of sight</source>
        <translation>el cálculo no se pudo observar</translation>
    </message>
    <message>
        <source>at its busiest; %1 on average</source>
        <translation>en su pico; %1 en promedio</translation>
    </message>
    <message>
        <source>adding up its processes, as top does, gives %1</source>
        <translation>sumar sus procesos, como hace top, da %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>A list has from 1 to %1 lines, and this one has %2.</source>
        <translation>Una lista tiene de 1 a %1 líneas, y esta tiene %2.</translation>
    </message>
    <message>
        <source>This is not a jobfit plan: it has no line “%1 = 1”.</source>
        <translation>Esto no es un plan de jobfit: no tiene la línea “%1 = 1”.</translation>
    </message>
    <message>
        <source>No program runs in so little. Leave it out if you do not know.</source>
        <translation>Ningún programa funciona con tan poco. Omítelo si no lo sabes.</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>núcleos</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>memoria de GPU</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>almacenamiento</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>Keep mine as it is</source>
        <translation>Dejar el mío como está</translation>
    </message>
    <message>
        <source>Drop my edits</source>
        <translation>Descartar mis cambios</translation>
    </message>
    <message>
        <source>Merge them in</source>
        <translation>Combinarlas</translation>
    </message>
    <message>
        <source>The plan now calls for other lines below the directives, and your edited script lacks them.</source>
        <translation>El plan requiere ahora otras líneas debajo de las directivas, y tu script editado no las tiene.</translation>
    </message>
    <message>
        <source>They replace lines that you edited, so they cannot be merged in.</source>
        <translation>Sustituyen líneas que editaste, así que no se pueden combinar.</translation>
    </message>
    <message>
        <source>Only the directives have been updated.</source>
        <translation>Solo se actualizaron las directivas.</translation>
    </message>
    <message>
        <source>Fix all that takes no decision</source>
        <translation>Corregir todo lo que no exige decidir</translation>
    </message>
    <message>
        <source>Is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>The job left no measurements. Its log says why.</source>
        <translation>El trabajo no dejó mediciones. Su registro dice por qué.</translation>
    </message>
    <message>
        <source>the trial at %1</source>
        <translation>la prueba de las %1</translation>
    </message>
    <message>
        <source>the trial&apos;s output</source>
        <translation>la salida de la prueba</translation>
    </message>
    <message>
        <source>%1 fits the %2</source>
        <translation>%1: cabe en la %2</translation>
    </message>
    <message>
        <source>%1 with a CUDA 12 build fits the %2</source>
        <translation>%1, con una versión para CUDA 12: cabe en la %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>A change would reach a smaller card, which usually has a shorter queue.</source>
        <translation>Con un cambio bastaría una tarjeta menor, que suele tener menos cola.</translation>
    </message>
    <message>
        <source>A change would make it fit.</source>
        <translation>Con un cambio cabría.</translation>
    </message>
    <message>
        <source>Make the same change in your program.</source>
        <translation>Haz el mismo cambio en tu programa.</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>Escribir %1</translation>
    </message>
    <message>
        <source>This job has several parts, so what it asks for is unchecked.</source>
        <translation>Este trabajo tiene varias partes, así que no se comprueba lo que pide.</translation>
    </message>
    <message>
        <source>On the cluster, sbatch --test-only tells whether it is taken.</source>
        <translation>En el clúster, sbatch --test-only indica si se acepta.</translation>
    </message>
    <message>
        <source>%1 is not known to have a GPU type “%2”.</source>
        <translation>No consta que %1 tenga el tipo de GPU “%2”.</translation>
    </message>
    <message>
        <source>Leave the type out: here the partition picks the card.</source>
        <translation>Omite el tipo: aquí la partición determina la tarjeta.</translation>
    </message>
    <message>
        <source>%1 has no GPU type “%2”, so no node can take the job.</source>
        <translation>%1 no tiene el tipo de GPU “%2”, así que ningún nodo puede aceptar el trabajo.</translation>
    </message>
    <message>
        <source>Names are case-sensitive. It has: %1.</source>
        <translation>Los nombres distinguen mayúsculas y minúsculas. Tiene: %1.</translation>
    </message>
    <message>
        <source>No node of %1 has the feature “%2”, so Slurm refuses the job.</source>
        <translation>Ningún nodo de %1 tiene la característica “%2”, así que Slurm rechaza el trabajo.</translation>
    </message>
    <message>
        <source>The profile of %1 has no feature “%2”, so it is unchecked.</source>
        <translation>El perfil de %1 no tiene la característica “%2”, así que no se comprueba.</translation>
    </message>
    <message>
        <source>Slurm refuses a name that it does not know.</source>
        <translation>Slurm rechaza los nombres que no conoce.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>RAM comes with the cores here, %1 with each, so Slurm silently gives the job %2.</source>
        <translation>Aquí la RAM viene con los núcleos, %1 con cada uno, así que Slurm da al trabajo %2 sin avisar.</translation>
    </message>
    <message>
        <source>Less RAM would need fewer.</source>
        <translation>Con menos RAM harían falta menos.</translation>
    </message>
    <message>
        <source>A job here may run for %1 at most.</source>
        <translation>Aquí un trabajo puede durar %1 como máximo.</translation>
    </message>
    <message>
        <source>Ask for what the job needs, with some headroom.</source>
        <translation>Pide lo que necesita el trabajo, con algo de margen.</translation>
    </message>
    <message>
        <source>The job goes to GPU nodes and asks for no GPU, so it gets none, and strands theirs.</source>
        <translation>El trabajo va a nodos con GPU y no pide ninguna, así que no la recibe y deja las de esos nodos sin poder usarse.</translation>
    </message>
    <message>
        <source>Add --gres=gpu:1, or use a partition for CPU jobs.</source>
        <translation>Agrega --gres=gpu:1, o usa una partición para trabajos de CPU.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Agregar %1</translation>
    </message>
    <message>
        <source>With no GPU type, the job can land on any card, an AMD one included.</source>
        <translation>Sin tipo de GPU, el trabajo puede ir a cualquier tarjeta, incluso a una AMD.</translation>
    </message>
    <message>
        <source>Name the type, as in --gres=gpu:%1:1.</source>
        <translation>Indica el tipo, como en --gres=gpu:%1:1.</translation>
    </message>
    <message>
        <source>No node of %1 has the GPUs, features and partition that the script names together.</source>
        <translation>Ningún nodo de %1 reúne las GPU, las características y la partición que indica el script.</translation>
    </message>
    <message>
        <source>Check that the partition has that kind of node, and whether it needs a QOS.</source>
        <translation>Comprueba que la partición tiene ese tipo de nodo, y si requiere una QOS.</translation>
    </message>
    <message>
        <source>Add the hook</source>
        <translation>Agregar el hook</translation>
    </message>
    <message>
        <source>In a script, conda activate fails unless conda&apos;s shell hook is loaded, and the wrong Python runs.</source>
        <translation>En un script, conda activate falla si no se carga el hook de shell de conda, y se ejecuta otro Python.</translation>
    </message>
    <message>
        <source>Load the hook first.</source>
        <translation>Carga primero el hook.</translation>
    </message>
    <message>
        <source>The job&apos;s state is that of its last command.</source>
        <translation>El estado del trabajo es el de su último comando.</translation>
    </message>
    <message>
        <source>The script ends without waiting for this command, so Slurm kills it and shows COMPLETED.</source>
        <translation>El script termina sin esperar a este comando, así que Slurm lo aborta y muestra COMPLETED.</translation>
    </message>
    <message>
        <source>Remove the &amp;, or end with wait.</source>
        <translation>Quita el &amp;, o termina con wait.</translation>
    </message>
    <message>
        <source>Wait for it</source>
        <translation>Esperarlo</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>If %1 fails, the pipe hides it, and the job shows as COMPLETED.</source>
        <translation>Si %1 falla, la tubería lo oculta y el trabajo aparece como COMPLETED.</translation>
    </message>
    <message>
        <source>Add set -o pipefail above it.</source>
        <translation>Agrega set -o pipefail encima.</translation>
    </message>
    <message>
        <source>End with its status</source>
        <translation>Terminar con su estado</translation>
    </message>
    <message>
        <source>Stop at the first failure</source>
        <translation>Parar al primer fallo</translation>
    </message>
    <message>
        <source>If %1 fails, on line %2, this still runs and the job shows as COMPLETED.</source>
        <translation>Si %1 falla, en la línea %2, esto se ejecuta igualmente y el trabajo aparece como COMPLETED.</translation>
    </message>
    <message>
        <source>End with the program&apos;s status, or begin with set -e.</source>
        <translation>Termina con el estado del programa, o empieza con set -e.</translation>
    </message>
    <message>
        <source>The script has no command to run.</source>
        <translation>El script no tiene ningún comando que ejecutar.</translation>
    </message>
    <message>
        <source>Put it below the directives.</source>
        <translation>Ponlo debajo de las directivas.</translation>
    </message>
    <message>
        <source>The script has Windows or old Mac line ends, which sbatch refuses.</source>
        <translation>El script tiene finales de línea de Windows o de Mac antiguo, que sbatch rechaza.</translation>
    </message>
    <message>
        <source>Save it with Unix line ends (LF).</source>
        <translation>Guárdalo con finales de línea de Unix (LF).</translation>
    </message>
    <message>
        <source>Convert them</source>
        <translation>Convertirlos</translation>
    </message>
    <message>
        <source>The file begins with an invisible byte-order mark, so sbatch does not take it for a script.</source>
        <translation>El archivo empieza con una marca de orden de bytes invisible, así que sbatch no lo reconoce como script.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without a BOM.</source>
        <translation>Guárdalo como UTF-8 sin BOM.</translation>
    </message>
    <message>
        <source>The shell&apos;s path lacks its first slash, so the job fails as it starts.</source>
        <translation>A la ruta del shell le falta la primera barra, así que el trabajo falla al empezar.</translation>
    </message>
    <message>
        <source>Begin with #!/bin/bash.</source>
        <translation>Empieza con #!/bin/bash.</translation>
    </message>
    <message>
        <source>Add the slash</source>
        <translation>Agregar la barra</translation>
    </message>
    <message>
        <source>The first line does not begin with #!, so sbatch does not take the file for a script.</source>
        <translation>La primera línea no empieza con #!, así que sbatch no reconoce el archivo como script.</translation>
    </message>
    <message>
        <source>Begin with #!/bin/bash, with nothing before it.</source>
        <translation>Empieza con #!/bin/bash, sin nada delante.</translation>
    </message>
    <message>
        <source>Put it first</source>
        <translation>Poner al principio</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>Subirla</translation>
    </message>
    <message>
        <source>Make it a directive</source>
        <translation>Convertir en directiva</translation>
    </message>
    <message>
        <source>Keep it off</source>
        <translation>Dejar desactivada</translation>
    </message>
    <message>
        <source>sbatch ignores “%1”, so the job runs without this.</source>
        <translation>sbatch ignora “%1”, así que el trabajo se ejecuta sin esto.</translation>
    </message>
    <message>
        <source>Write #SBATCH, or ##SBATCH to switch the line off.</source>
        <translation>Escribe #SBATCH, o ##SBATCH para desactivar la línea.</translation>
    </message>
    <message>
        <source>sbatch stops reading at the first command, on line %1, so the job runs without this.</source>
        <translation>sbatch deja de leer en el primer comando, en la línea %1, así que el trabajo se ejecuta sin esto.</translation>
    </message>
    <message>
        <source>Put every directive above the first command.</source>
        <translation>Pon todas las directivas encima del primer comando.</translation>
    </message>
    <message>
        <source>sbatch ignores an indented directive, so the job runs without this.</source>
        <translation>sbatch ignora las directivas con sangría, así que el trabajo se ejecuta sin esto.</translation>
    </message>
    <message>
        <source>Start it in the first column.</source>
        <translation>Empiézala en la primera columna.</translation>
    </message>
    <message>
        <source>sbatch reads #SLURM as a directive, and complains.</source>
        <translation>sbatch lee #SLURM como directiva, y da un aviso.</translation>
    </message>
    <message>
        <source>Write #SBATCH.</source>
        <translation>Escribe #SBATCH.</translation>
    </message>
    <message>
        <source>A space follows the backslash, so the command ends here, without the next line.</source>
        <translation>Hay un espacio tras la barra invertida, así que el comando termina aquí, sin la línea siguiente.</translation>
    </message>
    <message>
        <source>Remove the space.</source>
        <translation>Quita el espacio.</translation>
    </message>
    <message>
        <source>This line looks empty, but holds a no-break space, which is read as a command.</source>
        <translation>Esta línea parece vacía, pero contiene un espacio de no separación, que se lee como un comando.</translation>
    </message>
    <message>
        <source>Empty it.</source>
        <translation>Vacíala.</translation>
    </message>
    <message>
        <source>Empty it</source>
        <translation>Vaciarla</translation>
    </message>
    <message>
        <source>A web page or word processor changed it. Type it again.</source>
        <translation>Una página web o un procesador de textos lo cambió. Vuelve a escribirlo.</translation>
    </message>
    <message>
        <source>“%1” (U+%2) only looks like a plain dash, space or quote, and sbatch does not read it as one.</source>
        <translation>“%1” (U+%2) solo parece un guion, un espacio o una comilla normal, y sbatch no lo lee como tal.</translation>
    </message>
    <message>
        <source>Retype it</source>
        <translation>Reescribir</translation>
    </message>
    <message>
        <source>“%1” has a dash, space or quote that only looks like a plain one.</source>
        <translation>“%1” tiene un guion, espacio o comilla que solo parece normal.</translation>
    </message>
    <message>
        <source>sbatch obeys some directives of PBS and LSF too. What these ask for is unchecked.</source>
        <translation>sbatch también obedece algunas directivas de PBS y LSF. No se comprueba lo que estas piden.</translation>
    </message>
    <message>
        <source>Rewrite them as #SBATCH lines, or have sbatch ignore them.</source>
        <translation>Reescríbelas como líneas #SBATCH, o haz que sbatch las ignore.</translation>
    </message>
    <message>
        <source>Ignore them</source>
        <translation>Ignorarlas</translation>
    </message>
    <message>
        <source>This writes to the node&apos;s local disk, and nothing copies the results back before it is erased.</source>
        <translation>Esto escribe en el disco local del nodo, y nada copia los resultados de vuelta antes de que se borre.</translation>
    </message>
    <message>
        <source>End with a copy, such as cp -R results &quot;$SLURM_SUBMIT_DIR&quot;.</source>
        <translation>Termina con una copia, como cp -R results &quot;$SLURM_SUBMIT_DIR&quot;.</translation>
    </message>
    <message>
        <source>They are only temporary</source>
        <translation>Solo son temporales</translation>
    </message>
    <message>
        <source>No shell reads a directive, so the log goes to a folder really called “%1”. The job may fail with no output.</source>
        <translation>Ningún shell lee las directivas, así que el registro va a una carpeta llamada literalmente “%1”. El trabajo puede fallar sin dejar salida.</translation>
    </message>
    <message>
        <source>No shell reads a directive, so Slurm takes “%1” as it stands.</source>
        <translation>Ningún shell lee las directivas, así que Slurm toma “%1” literalmente.</translation>
    </message>
    <message>
        <source>Write the path out. Slurm has %u for the user, %x for the name and %j for the job.</source>
        <translation>Escribe la ruta completa. Slurm tiene %u para el usuario, %x para el nombre y %j para el trabajo.</translation>
    </message>
    <message>
        <source>Write the value out, or give it on sbatch&apos;s command line.</source>
        <translation>Escribe el valor literal, o pásalo en la línea de comandos de sbatch.</translation>
    </message>
    <message>
        <source>%1 takes all of a node&apos;s memory, so the job waits for an empty node.</source>
        <translation>%1 toma toda la memoria de un nodo, así que el trabajo espera a que haya uno vacío.</translation>
    </message>
    <message>
        <source>Ask for what it needs, unless it is meant to have the whole node.</source>
        <translation>Pide lo que necesita, salvo que deba tener el nodo entero.</translation>
    </message>
    <message>
        <source>%1 means %2 megabytes.</source>
        <translation>%1 significa %2 megabytes.</translation>
    </message>
    <message>
        <source>%1 means %2 megabytes, so the job is likely to be killed at once.</source>
        <translation>%1 significa %2 megabytes, así que es probable que el trabajo se aborte enseguida.</translation>
    </message>
    <message>
        <source>Add the unit.</source>
        <translation>Agrega la unidad.</translation>
    </message>
    <message>
        <source>%1 asks for no limit, which most clusters refuse or never start.</source>
        <translation>%1 pide tiempo sin límite, algo que la mayoría de los clústeres rechazan o nunca inician.</translation>
    </message>
    <message>
        <source>It needs %1</source>
        <translation>Necesita %1</translation>
    </message>
    <message>
        <source>%1 means %2, not %3.</source>
        <translation>%1 significa %2, no %3.</translation>
    </message>
    <message>
        <source>Write hours:minutes:seconds.</source>
        <translation>Escribe horas:minutos:segundos.</translation>
    </message>
    <message>
        <source>The log is opened before the script makes its folder, “%1”. Before Slurm 23.02 the job then fails with no output.</source>
        <translation>El registro se abre antes de que el script cree su carpeta, “%1”. Antes de Slurm 23.02, el trabajo falla entonces sin dejar salida.</translation>
    </message>
    <message>
        <source>Unless the folder “%1” exists, the job fails with no output, before Slurm 23.02.</source>
        <translation>Si la carpeta “%1” no existe, el trabajo falla sin dejar salida en versiones anteriores a Slurm 23.02.</translation>
    </message>
    <message>
        <source>Make the folder before you submit, or put the log where you submit from.</source>
        <translation>Crea la carpeta antes de enviar, o pon el registro en la carpeta desde la que envías.</translation>
    </message>
    <message>
        <source>Every task of the array writes to this one log, over the others&apos; output.</source>
        <translation>Todas las tareas del array escriben en este mismo registro, sobre la salida de las demás.</translation>
    </message>
    <message>
        <source>Put %A_%a in its name: the array&apos;s number and the task&apos;s.</source>
        <translation>Pon %A_%a en su nombre: el número del array y el de la tarea.</translation>
    </message>
    <message>
        <source>--%1 is given again on line %2, and only the last one counts.</source>
        <translation>--%1 se repite en la línea %2, y solo cuenta la última.</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>Conserva solo una.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Conservar %1</translation>
    </message>
    <message>
        <source>A # starts a comment even within a word, so the value is only “%1”.</source>
        <translation>Un # inicia un comentario incluso dentro de una palabra, así que el valor es solo “%1”.</translation>
    </message>
    <message>
        <source>Put the value in quotes, or a backslash before the #.</source>
        <translation>Pon el valor entre comillas, o una barra invertida antes del #.</translation>
    </message>
    <message>
        <source>Keep the #</source>
        <translation>Conservar el #</translation>
    </message>
    <message>
        <source>Slurm has no mail for “%1”, and drops it silently.</source>
        <translation>Slurm no tiene correo para “%1”, y lo descarta sin avisar.</translation>
    </message>
    <message>
        <source>Choose from BEGIN, END, FAIL, REQUEUE, TIME_LIMIT, ALL and NONE.</source>
        <translation>Elige entre BEGIN, END, FAIL, REQUEUE, TIME_LIMIT, ALL y NONE.</translation>
    </message>
    <message>
        <source>The script asks for no memory, so it gets the cluster&apos;s default: often too little, or a whole node.</source>
        <translation>El script no pide memoria, así que recibe la predeterminada del clúster: a menudo muy poca, o un nodo entero.</translation>
    </message>
    <message>
        <source>Add --mem with what the job needs.</source>
        <translation>Agrega --mem con lo que necesita el trabajo.</translation>
    </message>
    <message>
        <source>The script asks for no time, so it gets the cluster&apos;s default: often an hour, or the longest wait.</source>
        <translation>El script no pide tiempo, así que recibe el predeterminado del clúster: a menudo una hora, o la espera más larga.</translation>
    </message>
    <message>
        <source>Add --time with what the job needs.</source>
        <translation>Agrega --time con lo que necesita el trabajo.</translation>
    </message>
    <message>
        <source>The signal comes %1 before a limit of %2, so as soon as the job starts.</source>
        <translation>La señal llega %1 antes de un límite de %2, es decir, en cuanto empieza el trabajo.</translation>
    </message>
    <message>
        <source>Shorten it, or ask for more time.</source>
        <translation>Reduce ese plazo, o pide más tiempo.</translation>
    </message>
    <message>
        <source>With one dash, sbatch reads -%1 as the option -%2.</source>
        <translation>Con un solo guion, sbatch lee -%1 como la opción -%2.</translation>
    </message>
    <message>
        <source>A long option takes two dashes.</source>
        <translation>Una opción larga lleva dos guiones.</translation>
    </message>
    <message>
        <source>With a space beside the =, sbatch does not find the value, and refuses the script.</source>
        <translation>Con un espacio junto al =, sbatch no encuentra el valor y rechaza el script.</translation>
    </message>
    <message>
        <source>sbatch takes the = as part of the value.</source>
        <translation>sbatch toma el = como parte del valor.</translation>
    </message>
    <message>
        <source>Write --option=value with no spaces, or -o value with no =.</source>
        <translation>Escribe --opción=valor sin espacios, o -o valor sin =.</translation>
    </message>
    <message>
        <source>Close it up</source>
        <translation>Juntarlo</translation>
    </message>
    <message>
        <source>%1 is not one of Slurm&apos;s own options.</source>
        <translation>%1 no es una opción propia de Slurm.</translation>
    </message>
    <message>
        <source>It works only where the cluster has a plugin for it.</source>
        <translation>Solo funciona si el clúster tiene un plugin para ella.</translation>
    </message>
    <message>
        <source>%1 is the start of several options, so sbatch refuses the script.</source>
        <translation>%1 es el comienzo de varias opciones, así que sbatch rechaza el script.</translation>
    </message>
    <message>
        <source>sbatch has no option %1, and refuses the script.</source>
        <translation>sbatch no tiene la opción %1, y rechaza el script.</translation>
    </message>
    <message>
        <source>Remove it, unless your cluster adds that option.</source>
        <translation>Quítala, salvo que tu clúster agregue esa opción.</translation>
    </message>
    <message>
        <source>Did you mean --%1?</source>
        <translation>¿Quisiste decir --%1?</translation>
    </message>
    <message>
        <source>Put a value that has spaces in quotes, and a # before a remark.</source>
        <translation>Pon entre comillas los valores con espacios, y un # antes de un comentario.</translation>
    </message>
    <message>
        <source>An option begins with two dashes.</source>
        <translation>Una opción empieza con dos guiones.</translation>
    </message>
    <message>
        <source>A value has no spaces in it.</source>
        <translation>Un valor no lleva espacios.</translation>
    </message>
    <message>
        <source>Make it a remark</source>
        <translation>Convertir en comentario</translation>
    </message>
    <message>
        <source>Quote it</source>
        <translation>Poner comillas</translation>
    </message>
    <message>
        <source>“%1” is neither an option nor a value, so sbatch refuses the script.</source>
        <translation>“%1” no es una opción ni un valor, así que sbatch rechaza el script.</translation>
    </message>
    <message>
        <source>A quote is not closed, so sbatch refuses the script.</source>
        <translation>Hay una comilla sin cerrar, así que sbatch rechaza el script.</translation>
    </message>
    <message>
        <source>Close it, or put a backslash before an apostrophe.</source>
        <translation>Ciérrala, o pon una barra invertida antes del apóstrofo.</translation>
    </message>
    <message>
        <source>%1 has no value, so sbatch refuses the script.</source>
        <translation>%1 no tiene valor, así que sbatch rechaza el script.</translation>
    </message>
    <message>
        <source>Give it one, or remove it.</source>
        <translation>Dale uno, o quita la opción.</translation>
    </message>
    <message>
        <source>%1 takes no value, so sbatch refuses the script.</source>
        <translation>%1 no admite valor, así que sbatch rechaza el script.</translation>
    </message>
    <message>
        <source>Write it alone, or remove it.</source>
        <translation>Escribe la opción sola, o quítala.</translation>
    </message>
    <message>
        <source>Write a whole number and K, M, G or T, such as 1536M.</source>
        <translation>Escribe un número entero y K, M, G o T, como 1536M.</translation>
    </message>
    <message>
        <source>Write hours:minutes:seconds, or days-hours:minutes:seconds.</source>
        <translation>Escribe horas:minutos:segundos, o días-horas:minutos:segundos.</translation>
    </message>
    <message>
        <source>Write a whole number above zero.</source>
        <translation>Escribe un número entero mayor que cero.</translation>
    </message>
    <message>
        <source>Write a number, or a range such as 2-4.</source>
        <translation>Escribe un número, o un intervalo como 2-4.</translation>
    </message>
    <message>
        <source>Write gpu:COUNT or gpu:TYPE:COUNT.</source>
        <translation>Escribe gpu:CANTIDAD o gpu:TIPO:CANTIDAD.</translation>
    </message>
    <message>
        <source>Write COUNT or TYPE:COUNT.</source>
        <translation>Escribe CANTIDAD o TIPO:CANTIDAD.</translation>
    </message>
    <message>
        <source>Write a range or a list, such as 0-9, 1-99:2 or 1,3,7%2.</source>
        <translation>Escribe un intervalo o una lista, como 0-9, 1-99:2 o 1,3,7%2.</translation>
    </message>
    <message>
        <source>Write a signal and whole seconds up to 65535, such as B:USR1@300.</source>
        <translation>Escribe una señal y segundos enteros hasta 65535, como B:USR1@300.</translation>
    </message>
    <message>
        <source>man sbatch lists what it takes.</source>
        <translation>man sbatch indica lo que admite.</translation>
    </message>
    <message>
        <source>%1 has no value, so sbatch takes the next directive for one.</source>
        <translation>%1 no tiene valor, así que sbatch toma como valor la directiva siguiente.</translation>
    </message>
    <message>
        <source>No shell reads a directive. Write the value out, or give it on sbatch&apos;s command line.</source>
        <translation>Ningún shell lee las directivas. Escribe el valor literal, o pásalo en la línea de comandos de sbatch.</translation>
    </message>
    <message>
        <source>Slurm refuses “%1” as the value of %2.</source>
        <translation>Slurm rechaza “%1” como valor de %2.</translation>
    </message>
    <message>
        <source>%1 needs Slurm %2 or later.</source>
        <translation>%1 requiere Slurm %2 o posterior.</translation>
    </message>
    <message>
        <source>sbatch --version tells which the cluster has.</source>
        <translation>sbatch --version indica cuál tiene el clúster.</translation>
    </message>
    <message>
        <source>Later versions of Slurm have several options that start like this one, and refuse it.</source>
        <translation>Las versiones posteriores de Slurm tienen varias opciones que empiezan como esta, y la rechazan.</translation>
    </message>
    <message>
        <source>Write %1 in full.</source>
        <translation>Escribe %1 sin abreviar.</translation>
    </message>
    <message>
        <source>sbatch refuses --%1 together with --%2, on line %3.</source>
        <translation>sbatch rechaza --%1 junto con --%2, en la línea %3.</translation>
    </message>
    <message>
        <source>The tasks do not fit the nodes with so few on each, so Slurm refuses the job.</source>
        <translation>Con tan pocas tareas por nodo no caben todas, así que Slurm rechaza el trabajo.</translation>
    </message>
    <message>
        <source>Give two of --ntasks, --nodes and --ntasks-per-node.</source>
        <translation>Indica solo dos entre --ntasks, --nodes y --ntasks-per-node.</translation>
    </message>
    <message>
        <source>The job asks for memory for each GPU, and for no GPU.</source>
        <translation>El trabajo pide memoria por GPU, pero ninguna GPU.</translation>
    </message>
    <message>
        <source>Add --gres=gpu:1, or use --mem.</source>
        <translation>Agrega --gres=gpu:1, o usa --mem.</translation>
    </message>
    <message>
        <source>The job has fewer GPUs than nodes, so Slurm refuses it.</source>
        <translation>El trabajo tiene menos GPU que nodos, así que Slurm lo rechaza.</translation>
    </message>
    <message>
        <source>--gpus counts for the whole job.</source>
        <translation>--gpus cuenta las de todo el trabajo.</translation>
    </message>
    <message>
        <source>The job&apos;s GPUs in all do not agree with those on each node, so Slurm refuses it.</source>
        <translation>El total de GPU del trabajo no concuerda con las de cada nodo, así que Slurm lo rechaza.</translation>
    </message>
    <message>
        <source>Ask for GPUs with one option.</source>
        <translation>Pide las GPU con una sola opción.</translation>
    </message>
    <message>
        <source>Slurm refuses a job that asks for GPUs both with a type and without.</source>
        <translation>Slurm rechaza un trabajo que pide GPU con tipo y sin tipo a la vez.</translation>
    </message>
    <message>
        <source>Slurm refuses --gpus-per-task without a number of tasks.</source>
        <translation>Slurm rechaza --gpus-per-task sin un número de tareas.</translation>
    </message>
    <message>
        <source>Add --ntasks.</source>
        <translation>Agrega --ntasks.</translation>
    </message>
    <message>
        <source>One task with %1</source>
        <translation>Una tarea con %1</translation>
    </message>
    <message>
        <source>For threads, ask for one task and --cpus-per-task. For MPI, start the program with srun.</source>
        <translation>Para hilos, pide una tarea y --cpus-per-task. Para MPI, inicia el programa con srun.</translation>
    </message>
    <message>
        <source>It starts them itself</source>
        <translation>Las inicia él mismo</translation>
    </message>
    <message>
        <source>Nothing starts the program on the other nodes, so it runs on the first and the rest sit idle.</source>
        <translation>Nada inicia el programa en los otros nodos, así que se ejecuta en el primero y el resto queda inactivo.</translation>
    </message>
    <message>
        <source>The script asks for %1 tasks, and runs the program once. Tasks can land on other nodes, where its threads cannot reach them.</source>
        <translation>El script pide %1 tareas y ejecuta el programa una vez. Las tareas pueden ir a otros nodos, adonde sus hilos no llegan.</translation>
    </message>
    <message numerus="yes">
        <source>The program is told to run %n thread(s), so the rest of its %1 sit idle.</source>
        <translation>
            <numerusform>Se indica al programa que use %n hilo, así que el resto de sus %1 queda inactivo.</numerusform>
            <numerusform>Se indica al programa que use %n hilos, así que el resto de sus %1 queda inactivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) would share %1, which is slower than one on each.</source>
        <translation>
            <numerusform>%n hilo compartiría %1, lo que es más lento que uno por núcleo.</numerusform>
            <numerusform>%n hilos compartirían %1, lo que es más lento que uno por núcleo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the cores</source>
        <translation>Igualar a los núcleos</translation>
    </message>
    <message>
        <source>Ask for %1</source>
        <translation>Pedir %1</translation>
    </message>
    <message>
        <source>Use $SLURM_CPUS_PER_TASK, so that the two always agree.</source>
        <translation>Usa $SLURM_CPUS_PER_TASK, para que siempre coincidan.</translation>
    </message>
    <message>
        <source>%1 is empty unless the job asks with --%2.</source>
        <translation>%1 está vacía salvo que el trabajo use --%2.</translation>
    </message>
    <message>
        <source>Add the directive, unless you give it on sbatch&apos;s command line.</source>
        <translation>Agrega la directiva, salvo que la pases en la línea de comandos de sbatch.</translation>
    </message>
    <message>
        <source>%1 starts %2 ranks, and the job has %3.</source>
        <translation>%1 inicia %2 procesos, y el trabajo tiene %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s)</source>
        <translation>
            <numerusform>%n tarea</numerusform>
            <numerusform>%n tareas</numerusform>
        </translation>
    </message>
    <message>
        <source>Use $SLURM_NTASKS, so that the two always agree.</source>
        <translation>Usa $SLURM_NTASKS, para que siempre coincidan.</translation>
    </message>
    <message>
        <source>Follow the tasks</source>
        <translation>Igualar a las tareas</translation>
    </message>
    <message>
        <source>Use one GPU</source>
        <translation>Usar una GPU</translation>
    </message>
    <message>
        <source>My code uses them all</source>
        <translation>Mi código las usa todas</translation>
    </message>
    <message>
        <source>%1: the script asks for %2, and the job uses %3.</source>
        <translation>%1: el script pide %2, y el trabajo usa %3.</translation>
    </message>
    <message>
        <source>With too little, it crawls or is killed.</source>
        <translation>Si no le alcanza, va muy lento o se aborta.</translation>
    </message>
    <message>
        <source>It waits longer, and keeps others waiting.</source>
        <translation>Espera más y hace esperar a otros.</translation>
    </message>
    <message>
        <source>The job uses no GPU memory, so a GPU would sit idle.</source>
        <translation>El trabajo no usa memoria de GPU, así que la GPU quedaría inactiva.</translation>
    </message>
    <message>
        <source>The job uses GPU memory, but asks for no GPU.</source>
        <translation>El trabajo usa memoria de GPU, pero no pide ninguna GPU.</translation>
    </message>
    <message>
        <source>Without asking, it cannot see one.</source>
        <translation>Si no la pide, no puede verla.</translation>
    </message>
    <message>
        <source>Use no GPU</source>
        <translation>No usar GPU</translation>
    </message>
    <message>
        <source>copy it over, then log in</source>
        <translation>cópialo y luego inicia sesión</translation>
    </message>
    <message>
        <source>submit it, from your program&apos;s folder</source>
        <translation>envíalo desde la carpeta de tu programa</translation>
    </message>
    <message>
        <source>see it wait and run</source>
        <translation>mira cómo espera y se ejecuta</translation>
    </message>
    <message>
        <source>follow its output</source>
        <translation>sigue su salida</translation>
    </message>
    <message>
        <source>review it; step 3 reads what this prints</source>
        <translation>revísalo; el paso 3 lee esta salida</translation>
    </message>
    <message>
        <source>size the next run from what it used</source>
        <translation>dimensiona la próxima ejecución según lo usado</translation>
    </message>
    <message>
        <source>Stop at the first failure, so that the job&apos;s state tells the truth.</source>
        <translation>Parar al primer fallo, para que el estado del trabajo sea fiel.</translation>
    </message>
    <message>
        <source>for each GPU&apos;s process</source>
        <translation>para el proceso de cada GPU</translation>
    </message>
    <message>
        <source>so that the command&apos;s own shell has what these lines define</source>
        <translation>para que el shell del comando tenga lo que definen estas líneas</translation>
    </message>
    <message>
        <source>Keep downloaded models and packages out of the small home.</source>
        <translation>Guardar los modelos y paquetes descargados fuera del home, que es pequeño.</translation>
    </message>
    <message>
        <source>Without its GPU, a program may crawl along on the CPU for hours.</source>
        <translation>Sin su GPU, un programa puede pasar horas avanzando lentamente en la CPU.</translation>
    </message>
    <message>
        <source>This job cannot see its GPU.</source>
        <translation>Este trabajo no ve su GPU.</translation>
    </message>
    <message>
        <source>Work on the node&apos;s local disk. Only $JOB_OUTPUT is copied back.</source>
        <translation>Trabajar en el disco local del nodo. Solo se copia de vuelta $JOB_OUTPUT.</translation>
    </message>
    <message>
        <source>Each task takes one line of the list, as $JOB_ITEM. Blank lines do not count.</source>
        <translation>Cada tarea toma una línea de la lista, como $JOB_ITEM. Las líneas en blanco no cuentan.</translation>
    </message>
    <message>
        <source>The job is sized for a list of %1 lines. This one has:</source>
        <translation>El trabajo está dimensionado para una lista de %1 líneas. Esta tiene:</translation>
    </message>
    <message>
        <source>Other jobs share this disk, so check that there is room.</source>
        <translation>Otros trabajos comparten este disco, así que se comprueba que haya espacio.</translation>
    </message>
    <message>
        <source>The local disk has less than %1 free.</source>
        <translation>El espacio libre del disco local es menor que %1.</translation>
    </message>
    <message>
        <source>the last segment&apos;s checkpoints</source>
        <translation>los puntos de control del último segmento</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1: %2 -&gt; %3 -&gt; %4 (%5)</source>
        <translation>%1: %2 -&gt; %3 -&gt; %4 (%5)</translation>
    </message>
    <message>
        <source>%1: not considered</source>
        <translation>%1: sin considerar</translation>
    </message>
    <message>
        <source>%1: unknown -&gt; %2 for a trial</source>
        <translation>%1: sin datos -&gt; %2 para una prueba</translation>
    </message>
    <message>
        <source>Here cores come with the allocation, and must not be asked for.</source>
        <translation>Aquí los núcleos vienen con la asignación, y no deben pedirse.</translation>
    </message>
    <message>
        <source>Here RAM comes with the allocation, and is not asked for.</source>
        <translation>Aquí la RAM viene con la asignación, y no se pide.</translation>
    </message>
    <message>
        <source>local disk</source>
        <translation>disco local</translation>
    </message>
    <message>
        <source>A warning %1 before the end leaves time to save the work.</source>
        <translation>Un aviso %1 antes del final deja tiempo para guardar el progreso.</translation>
    </message>
    <message>
        <source>Sized by jobfit for %1.</source>
        <translation>Dimensionado por jobfit para %1.</translation>
    </message>
    <message>
        <source>Each resource reads: peak -&gt; with headroom -&gt; request (source).</source>
        <translation>Cada recurso se lee así: pico -&gt; con margen -&gt; solicitud (origen).</translation>
    </message>
    <message>
        <source>another shell calls it</source>
        <translation>la llama otro shell</translation>
    </message>
    <message>
        <source>Put your command here, in place of the next line.</source>
        <translation>Pon aquí tu comando, en lugar de la línea siguiente.</translation>
    </message>
    <message>
        <source>This script has no command yet.</source>
        <translation>Este script aún no tiene comando.</translation>
    </message>
    <message>
        <source>The nodes meet at this one, on a port that follows the job&apos;s number.</source>
        <translation>Los nodos se conectan a este, en un puerto que depende del número del trabajo.</translation>
    </message>
    <message>
        <source>Record the peaks. Without jobfit, log what other tools see, to paste back.</source>
        <translation>Registrar los picos. Sin jobfit, anotar lo que ven otras herramientas, para pegarlo después.</translation>
    </message>
    <message>
        <source>The copy failed. The results are still in</source>
        <translation>La copia falló. Los resultados siguen en</translation>
    </message>
    <message>
        <source>However the job ends, stop the program and copy its results back.</source>
        <translation>Termine como termine el trabajo, detener el programa y copiar de vuelta sus resultados.</translation>
    </message>
    <message>
        <source>Stop the program, and queue the next segment if there is one.</source>
        <translation>Detener el programa y poner en cola el siguiente segmento, si lo hay.</translation>
    </message>
    <message>
        <source>Pass USR1 to the processes that handle it. It would kill a wrapper or a pipe.</source>
        <translation>Pasar USR1 a los procesos que la manejan. Terminaría un wrapper o una tubería.</translation>
    </message>
    <message>
        <source>The segment&apos;s time is up. Unless the program fails as it saves, queue again.</source>
        <translation>Se acabó el tiempo del segmento. Volver a la cola, salvo que el programa falle al guardar.</translation>
    </message>
    <message>
        <source>Not finished after %1 segments.</source>
        <translation>Sin terminar tras %1 segmentos.</translation>
    </message>
    <message>
        <source>In the background and in its own group, so that the traps can act on it.</source>
        <translation>En segundo plano y en su propio grupo, para que los trap puedan actuar sobre él.</translation>
    </message>
    <message>
        <source>Cores the program can use</source>
        <translation>Núcleos que puede usar el programa</translation>
    </message>
    <message>
        <source>Peak GPU memory</source>
        <translation>Pico de memoria de GPU</translation>
    </message>
    <message>
        <source>Peak RAM</source>
        <translation>Pico de RAM</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>Tiempo real</translation>
    </message>
    <message>
        <source>The storage is not itemised.</source>
        <translation>El almacenamiento no está desglosado.</translation>
    </message>
    <message>
        <source>The storage is for: %1.</source>
        <translation>El almacenamiento es para: %1.</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recomendado</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>The recipe</source>
        <translation>La receta</translation>
    </message>
    <message>
        <source>Sizing worksheet</source>
        <translation>Ficha de recursos</translation>
    </message>
    <message>
        <source>Sizing worksheet: %1</source>
        <translation>Ficha de recursos: %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Pico</translation>
    </message>
    <message>
        <source>With headroom</source>
        <translation>Con margen</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Solicitud</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>It goes in %1.</source>
        <translation>Va en %1.</translation>
    </message>
    <message>
        <source>The request is for the tier %1 of %2.</source>
        <translation>La solicitud es para el tipo de nodo %1 de %2.</translation>
    </message>
    <message>
        <source>%1 on each tier</source>
        <translation>%1 en cada tipo de nodo</translation>
    </message>
    <message>
        <source>█ is the peak, ▒ the headroom and · what is spare. The line is all that a node has.</source>
        <translation>█ es el pico, ▒ el margen y · lo que sobra. La línea es todo lo que tiene un nodo.</translation>
    </message>
    <message>
        <source>For %1, the typed %2 is used, but a run showed %3.</source>
        <translation>Para %1 se usa el valor escrito, %2, pero una ejecución mostró %3.</translation>
    </message>
    <message>
        <source>Use the run&apos;s</source>
        <translation>Usar el de la ejecución</translation>
    </message>
    <message>
        <source>The run had %1 GPUs in a node, and this asks for one.</source>
        <translation>La ejecución tenía %1 GPU en un nodo, y aquí se pide una.</translation>
    </message>
    <message>
        <source>If the program used them all, one will take longer, and may not hold the model.</source>
        <translation>Si el programa las usó todas, con una tardará más y puede que el modelo no quepa.</translation>
    </message>
    <message>
        <source>It uses all %1</source>
        <translation>Usa las %1</translation>
    </message>
    <message>
        <source>It uses one</source>
        <translation>Usa una</translation>
    </message>
    <message>
        <source>Add a trial of another size, which tells start-up from the cost of each sample.</source>
        <translation>Agrega una prueba de otro tamaño, para separar el arranque del costo de cada muestra.</translation>
    </message>
    <message>
        <source>The trials show %1 of start-up, then %2 for each thousand samples.</source>
        <translation>Las pruebas muestran %1 de arranque y luego %2 por cada mil muestras.</translation>
    </message>
    <message>
        <source>The time is one trial&apos;s, multiplied by %1, and so is its start-up.</source>
        <translation>El tiempo es el de una prueba multiplicado por %1, arranque incluido.</translation>
    </message>
    <message>
        <source>RAM grows with the input, by %1 for each thousand samples.</source>
        <translation>La RAM crece con la entrada: %1 por cada mil muestras.</translation>
    </message>
    <message>
        <source>RAM does not grow with the input.</source>
        <translation>La RAM no crece con la entrada.</translation>
    </message>
    <message>
        <source>RAM is as in the trial. If the program loads all its input, the full run needs more.</source>
        <translation>La RAM es la de la prueba. Si el programa carga toda su entrada, la ejecución completa necesita más.</translation>
    </message>
    <message>
        <source>A trial of another size tells whether it grows.</source>
        <translation>Una prueba de otro tamaño indica si crece.</translation>
    </message>
    <message>
        <source>The storage is the trial&apos;s, multiplied by %1.</source>
        <translation>El almacenamiento es el de la prueba, multiplicado por %1.</translation>
    </message>
    <message>
        <source>If it does not grow with the samples, say so.</source>
        <translation>Si no crece con las muestras, indícalo.</translation>
    </message>
    <message>
        <source>A trial has a size, but the full run has none to scale it to.</source>
        <translation>Una prueba tiene tamaño, pero falta el de la ejecución completa para escalarla.</translation>
    </message>
    <message>
        <source>Give the full run&apos;s samples, epochs and batch wherever a trial has them.</source>
        <translation>Indica las muestras, las épocas y el lote de la ejecución completa siempre que una prueba los tenga.</translation>
    </message>
    <message>
        <source>Run in %1 segments</source>
        <translation>Ejecutar en %1 segmentos</translation>
    </message>
    <message>
        <source>Cut its headroom to %1</source>
        <translation>Reducir su margen al %1</translation>
    </message>
    <message>
        <source>A program that resumes from checkpoints can run in segments.</source>
        <translation>Un programa que se reanuda desde puntos de control puede ejecutarse en segmentos.</translation>
    </message>
    <message>
        <source>Use a CUDA %1 build</source>
        <translation>Usar versión para CUDA %1</translation>
    </message>
    <message>
        <source>%1 is an AMD card, which does not run CUDA software.</source>
        <translation>%1 es una tarjeta AMD, que no ejecuta software CUDA.</translation>
    </message>
    <message>
        <source>Install the ROCm build of your software first.</source>
        <translation>Instala primero la versión para ROCm de tu software.</translation>
    </message>
    <message>
        <source>I have a ROCm build</source>
        <translation>Tengo versión para ROCm</translation>
    </message>
    <message>
        <source>%1 has Arm processors, which do not run x86 programs or environments.</source>
        <translation>%1 tiene procesadores Arm, que no ejecutan programas ni entornos x86.</translation>
    </message>
    <message>
        <source>Build your environment on one of these nodes first.</source>
        <translation>Crea primero tu entorno en uno de estos nodos.</translation>
    </message>
    <message>
        <source>I have an Arm build</source>
        <translation>Tengo versión para Arm</translation>
    </message>
    <message>
        <source>This assumes software built for CUDA 12: %1 cannot run CUDA 13.</source>
        <translation>Se supone software compilado para CUDA 12: %1 no admite CUDA 13.</translation>
    </message>
    <message>
        <source>What pip installs as PyTorch today needs CUDA 13. In Python, torch.version.cuda tells.</source>
        <translation>El PyTorch que instala pip hoy requiere CUDA 13. En Python, torch.version.cuda lo indica.</translation>
    </message>
    <message>
        <source>Mine needs CUDA %1</source>
        <translation>El mío requiere CUDA %1</translation>
    </message>
    <message>
        <source>Mine is built for CUDA %1</source>
        <translation>El mío es para CUDA %1</translation>
    </message>
    <message>
        <source>With software built for CUDA 12, the smaller %1 would do.</source>
        <translation>Con software compilado para CUDA 12 bastaría %1, que es menor.</translation>
    </message>
    <message>
        <source>PyTorch has such a build up to version 2.14, called cu126.</source>
        <translation>PyTorch tiene esa compilación, llamada cu126, hasta la versión 2.14.</translation>
    </message>
    <message>
        <source>If the job streams very large data, %1 has unified CPU and GPU memory.</source>
        <translation>Si el trabajo procesa flujos de datos muy grandes, %1 tiene memoria unificada de CPU y GPU.</translation>
    </message>
    <message>
        <source>It is scarce, so take it only for that.</source>
        <translation>Es un recurso escaso, así que úsalo solo para eso.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>The recipe guesses %1 on %2. With headroom that is over the limit, so the request is held to %3.</source>
        <translation>La receta estima %1 en %2. Con margen supera el límite, así que la solicitud se queda en %3.</translation>
    </message>
    <message>
        <source>Time a trial. If the guess is right, the job needs checkpoints and segments, or less work.</source>
        <translation>Cronometra una prueba. Si la estimación acierta, el trabajo necesita puntos de control y segmentos, o menos carga.</translation>
    </message>
    <message>
        <source>%1 gives less than is recommended, but meets the minimum: %2, %3 of RAM and %4 of disk.</source>
        <translation>%1 da menos de lo recomendado, pero cumple el mínimo: %2, %3 de RAM y %4 de disco.</translation>
    </message>
    <message>
        <source>The card of %1 is not in the catalogue, so whether it runs this job is unchecked.</source>
        <translation>La tarjeta de %1 no está en el catálogo, así que no se comprueba si sirve para este trabajo.</translation>
    </message>
    <message>
        <source>A short trial on it tells.</source>
        <translation>Una prueba corta en ella lo aclara.</translation>
    </message>
    <message>
        <source>The GPU memory of %1 is unknown, so it is unchecked.</source>
        <translation>Se desconoce la memoria de GPU de %1, así que no se comprueba.</translation>
    </message>
    <message>
        <source>On such a node, nvidia-smi shows it.</source>
        <translation>En uno de esos nodos, nvidia-smi la muestra.</translation>
    </message>
    <message>
        <source>Slurm does not count the RAM of %1, so it is unchecked.</source>
        <translation>Slurm no cuenta la RAM de %1, así que queda sin comprobar.</translation>
    </message>
    <message>
        <source>On such a node, free -h shows it.</source>
        <translation>En uno de esos nodos, free -h la muestra.</translation>
    </message>
    <message>
        <source>The size of the local disk on %1 is unknown, so it is unchecked.</source>
        <translation>Se desconoce el tamaño del disco local de %1, así que no se comprueba.</translation>
    </message>
    <message>
        <source>The script stops at once if there is too little.</source>
        <translation>El script se detiene enseguida si no hay suficiente.</translation>
    </message>
    <message>
        <source>Whether the local disk of %1 is an SSD is unchecked.</source>
        <translation>No se ha comprobado si el disco local de %1 es un SSD.</translation>
    </message>
    <message>
        <source>Ask the cluster&apos;s staff: neither a folder&apos;s name nor a device&apos;s proves it.</source>
        <translation>Pregunta al personal del clúster: ni el nombre de una carpeta ni el de un dispositivo lo demuestran.</translation>
    </message>
    <message>
        <source>RAM comes with the cores here, %1 with each, so the job takes more than it uses.</source>
        <translation>Aquí la RAM viene con los núcleos, %1 con cada uno, así que el trabajo toma más de los que usa.</translation>
    </message>
    <message>
        <source>No tier holds this job. The nearest is %1.</source>
        <translation>Este trabajo no cabe en ningún tipo de nodo. El más cercano es %1.</translation>
    </message>
    <message>
        <source>Slurm does not tell the size of some cards: if you know it, give it on step 1.</source>
        <translation>Slurm no informa del tamaño de algunas tarjetas: si lo sabes, indícalo en el paso 1.</translation>
    </message>
    <message>
        <source>%1 has no tier called “%2”.</source>
        <translation>%1 no tiene ningún tipo de nodo llamado “%2”.</translation>
    </message>
    <message>
        <source>Use the recommended tier</source>
        <translation>Usar el tipo recomendado</translation>
    </message>
    <message>
        <source>In %1, a running job can be stopped to make room for another.</source>
        <translation>En %1, un trabajo en ejecución puede ser detenido para dar paso a otro.</translation>
    </message>
    <message>
        <source>Have the program save checkpoints, or choose another tier.</source>
        <translation>Haz que el programa guarde puntos de control, o elige otro tipo de nodo.</translation>
    </message>
    <message>
        <source>The job&apos;s name</source>
        <translation>El nombre del trabajo</translation>
    </message>
    <message>
        <source>The account</source>
        <translation>La cuenta</translation>
    </message>
    <message>
        <source>The partition</source>
        <translation>La partición</translation>
    </message>
    <message>
        <source>The QOS</source>
        <translation>La QOS</translation>
    </message>
    <message>
        <source>The mail address</source>
        <translation>La dirección de correo</translation>
    </message>
    <message>
        <source>%1 is longer than the %2 bytes that Slurm takes.</source>
        <translation>%1 supera los %2 bytes que admite Slurm.</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>Usa un texto más corto.</translation>
    </message>
    <message>
        <source>The $ in “%1” is taken as part of the folder&apos;s name.</source>
        <translation>El $ de “%1” se toma como parte del nombre de la carpeta.</translation>
    </message>
    <message>
        <source>Write the path out. Only ~ or $HOME at its start stands for something.</source>
        <translation>Escribe la ruta completa. Solo se sustituyen ~ o $HOME al principio.</translation>
    </message>
    <message>
        <source>The script has no command to run yet.</source>
        <translation>El script aún no tiene ningún comando que ejecutar.</translation>
    </message>
    <message>
        <source>Give one, or put it in the marked place before you submit.</source>
        <translation>Indica uno, o ponlo en el lugar marcado antes de enviar.</translation>
    </message>
    <message>
        <source>The command does not name the local disk, so its files may fill your quota instead.</source>
        <translation>El comando no menciona el disco local, así que sus archivos pueden acabar llenando tu cuota.</translation>
    </message>
    <message>
        <source>Have it write results to &quot;$%1&quot;, and other files to &quot;$TMPDIR&quot;. Inputs that you name are at &quot;$%2&quot;.</source>
        <translation>Haz que escriba los resultados en &quot;$%1&quot; y los demás archivos en &quot;$TMPDIR&quot;. Las entradas que indiques están en &quot;$%2&quot;.</translation>
    </message>
    <message>
        <source>The command reads &quot;$%1&quot;, but no inputs are named.</source>
        <translation>El comando lee &quot;$%1&quot;, pero no se indicaron entradas.</translation>
    </message>
    <message>
        <source>Name the folder that holds them.</source>
        <translation>Indica la carpeta que las contiene.</translation>
    </message>
    <message>
        <source>Unless the program reads $%1, every task does the same work.</source>
        <translation>Si el programa no lee $%1, todas las tareas hacen lo mismo.</translation>
    </message>
    <message>
        <source>It holds the task&apos;s line of the list.</source>
        <translation>Contiene la línea de la lista que corresponde a la tarea.</translation>
    </message>
    <message>
        <source>The command reads &quot;$%1&quot;, but no list is named.</source>
        <translation>El comando lee &quot;$%1&quot;, pero no se indicó ninguna lista.</translation>
    </message>
    <message>
        <source>Name the file that has one input on each line.</source>
        <translation>Indica el archivo que tiene una entrada por línea.</translation>
    </message>
    <message>
        <source>Use it to pick the input. It runs from %1 to %2.</source>
        <translation>Úsala para elegir la entrada. Va de %1 a %2.</translation>
    </message>
    <message>
        <source>Apptainer needs an image.</source>
        <translation>Apptainer necesita una imagen.</translation>
    </message>
    <message>
        <source>Name a .sif file, or an address such as docker://python:3.12.</source>
        <translation>Indica un archivo .sif, o una dirección como docker://python:3.12.</translation>
    </message>
    <message>
        <source>The command runs inside the container, where there is usually no srun.</source>
        <translation>El comando se ejecuta dentro del contenedor, donde no suele haber srun.</translation>
    </message>
    <message>
        <source>Leave srun out: the script adds it where it is needed.</source>
        <translation>Omite srun: el script lo agrega donde hace falta.</translation>
    </message>
    <message>
        <source>Each of a node&apos;s %1 tasks would start its own torchrun.</source>
        <translation>Cada una de las %1 tareas de un nodo iniciaría su propio torchrun.</translation>
    </message>
    <message>
        <source>Give the number of nodes and GPUs, and leave the tasks at one.</source>
        <translation>Indica el número de nodos y de GPU, y deja las tareas en una.</translation>
    </message>
    <message>
        <source>jobfit cannot put torchrun into this command, so it does not start once for each GPU.</source>
        <translation>jobfit no puede poner torchrun en este comando, así que no se inicia una vez por GPU.</translation>
    </message>
    <message>
        <source>Write torchrun in place of python, with one task on each node. jobfit adds its options.</source>
        <translation>Escribe torchrun en lugar de python, con una tarea por nodo. jobfit añade sus opciones.</translation>
    </message>
    <message>
        <source>torchrun starts the program %1 times, once for each GPU.</source>
        <translation>torchrun inicia el programa %1 veces, una por GPU.</translation>
    </message>
    <message>
        <source>That suits DistributedDataParallel, FSDP, Lightning and Hugging Face&apos;s Trainer. Turn it off for a program that spreads itself.</source>
        <translation>Eso sirve para DistributedDataParallel, FSDP, Lightning y el Trainer de Hugging Face. Desactívalo si el programa se reparte por sí solo.</translation>
    </message>
    <message>
        <source>Copying %1 of results back can take %2, and the job keeps only %3 for it.</source>
        <translation>Copiar de vuelta %1 de resultados puede llevar %2, y el trabajo solo reserva %3 para ello.</translation>
    </message>
    <message>
        <source>If all %1 are results, copying them back can take %2, and the job keeps only %3 for it.</source>
        <translation>Si todo (%1) son resultados, copiarlos de vuelta puede llevar %2, y el trabajo solo reserva %3 para ello.</translation>
    </message>
    <message>
        <source>Keep fewer checkpoints, or write them straight to a lasting place.</source>
        <translation>Conserva menos puntos de control, o escríbelos directamente en un lugar permanente.</translation>
    </message>
    <message>
        <source>Itemise the storage, and the copy gets the time that it needs.</source>
        <translation>Desglosa el almacenamiento, y la copia tendrá el tiempo que necesita.</translation>
    </message>
    <message>
        <source>The job is short enough for the QOS %1, which starts it sooner.</source>
        <translation>El trabajo es lo bastante corto para la QOS %1, que lo inicia antes.</translation>
    </message>
    <message>
        <source>It also caps the time, so clear it if the job grows.</source>
        <translation>También limita el tiempo, así que quítala si el trabajo crece.</translation>
    </message>
    <message>
        <source>What your own srun starts is out of sight, so its peaks will not be recorded.</source>
        <translation>Lo que inicia tu propio srun no se puede observar, así que sus picos no se registrarán.</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) will run at once, which is all that one user may have here.</source>
        <translation>
            <numerusform>Se ejecutará %n tarea a la vez, el máximo por usuario aquí.</numerusform>
            <numerusform>Se ejecutarán %n tareas a la vez, el máximo por usuario aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>The others wait their turn.</source>
        <translation>Las demás esperan su turno.</translation>
    </message>
    <message>
        <source>The job runs in up to %1 segments of %2, and queues again between them.</source>
        <translation>El trabajo se ejecuta en un máximo de %1 segmentos de %2, y vuelve a la cola entre ellos.</translation>
    </message>
    <message>
        <source>The program must resume from its last checkpoint when it starts. It gets the signal USR1 %1 before each segment ends, and should then save and exit.</source>
        <translation>Al iniciarse, el programa debe reanudar desde su último punto de control. Recibe la señal USR1 %1 antes del final de cada segmento, y entonces debe guardar y salir.</translation>
    </message>
    <message>
        <source>Under torchrun, every rank must.</source>
        <translation>Con torchrun, deben hacerlo todos los procesos.</translation>
    </message>
    <message numerus="yes">
        <source>%n array task(s)</source>
        <translation>
            <numerusform>%n tarea de array</numerusform>
            <numerusform>%n tareas de array</numerusform>
        </translation>
    </message>
    <message>
        <source>Use a smaller batch or lower precision, or shard the model over several GPUs and give the peak of each. More RAM does not help.</source>
        <translation>Usa un lote menor o menos precisión, o reparte el modelo entre varias GPU e indica el pico de cada una. Más RAM no ayuda.</translation>
    </message>
    <message>
        <source>Load the data in chunks, use fewer workers, or split the inputs into an array. A larger GPU does not help.</source>
        <translation>Carga los datos por bloques, usa menos workers o divide las entradas en un array. Una GPU mayor no ayuda.</translation>
    </message>
    <message>
        <source>Keep fewer checkpoints, or split the inputs into an array.</source>
        <translation>Conserva menos puntos de control, o divide las entradas en un array.</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>déficit de %1</translation>
    </message>
    <message>
        <source>The job needs %1 on a node, and can have %2 on %3: %4 short.</source>
        <translation>El trabajo necesita %1 en un nodo, y puede tener %2 en %3: un déficit de %4.</translation>
    </message>
    <message>
        <source>Threads cannot span nodes. Run fewer, or split the work into an array or MPI tasks.</source>
        <translation>Los hilos no pueden abarcar varios nodos. Usa menos, o divide la carga en un array o en tareas MPI.</translation>
    </message>
    <message>
        <source>RAM comes with the GPUs here, %1 with each.</source>
        <translation>Aquí la RAM viene con las GPU, %1 con cada una.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>Ask for %1 or fewer.</source>
        <translation>Pide %1 o menos.</translation>
    </message>
    <message>
        <source>The partition %1 takes jobs of at least %2.</source>
        <translation>La partición %1 acepta trabajos de al menos %2.</translation>
    </message>
    <message>
        <source>Use another partition.</source>
        <translation>Usa otra partición.</translation>
    </message>
    <message>
        <source>The job asks for %1, and a job on %3 may have %2.</source>
        <translation>El trabajo pide %1, y un trabajo en %3 puede tener %2.</translation>
    </message>
    <message>
        <source>The job asks for %1 in a node, and %3 has %2.</source>
        <translation>El trabajo pide %1 en un nodo, y %3 tiene %2.</translation>
    </message>
    <message>
        <source>numbers up to %1</source>
        <translation>números hasta %1</translation>
    </message>
    <message>
        <source>The array&apos;s numbers run to %1, and may run to %2.</source>
        <translation>Los números del array llegan a %1, y el máximo es %2.</translation>
    </message>
    <message>
        <source>Number the tasks from 0, and add the offset in the command.</source>
        <translation>Numera las tareas desde 0, y suma el desplazamiento en el comando.</translation>
    </message>
    <message>
        <source>%1 or less would fit.</source>
        <translation>Cabría con %1 o menos.</translation>
    </message>
    <message>
        <source>%1 too long</source>
        <translation>%1 de más</translation>
    </message>
    <message>
        <source>So would %1 for the whole time.</source>
        <translation>También con %1 durante todo el tiempo.</translation>
    </message>
    <message>
        <source>The job needs %1, which is %2 over the limit of %3.</source>
        <translation>El trabajo necesita %1, que supera en %2 el límite de %3.</translation>
    </message>
    <message>
        <source>%1 for %2 is %3 GPU-hours, and a job may use %4.</source>
        <translation>%1 durante %2 son %3 horas de GPU, y un trabajo puede usar %4.</translation>
    </message>
    <message>
        <source>%1 for %2 is %3 CPU-hours, and a job may use %4.</source>
        <translation>%1 durante %2 son %3 horas de CPU, y un trabajo puede usar %4.</translation>
    </message>
    <message>
        <source>%1: %2 short</source>
        <translation>%1: déficit de %2</translation>
    </message>
    <message>
        <source>The job needs %1 of %2, and can have %3 on %4: %5 short.</source>
        <translation>El trabajo necesita %1 de %2, y puede tener %3 en %4: un déficit de %5.</translation>
    </message>
    <message>
        <source>Run a small trial, and bring back its log or type its peak.</source>
        <translation>Haz una prueba pequeña, y trae su registro o escribe su pico.</translation>
    </message>
    <message>
        <source>There is nothing to size yet.</source>
        <translation>Aún no hay nada que dimensionar.</translation>
    </message>
    <message>
        <source>Give at least one peak: cores, GPU memory, RAM, storage or time.</source>
        <translation>Indica al menos un pico: núcleos, memoria de GPU, RAM, almacenamiento o tiempo.</translation>
    </message>
    <message>
        <source>The number of cores is unknown, so this is a trial with %1.</source>
        <translation>Se desconoce el número de núcleos, así que esto es una prueba con %1.</translation>
    </message>
    <message>
        <source>GPU memory is unknown, so this is a trial on the smallest suitable card.</source>
        <translation>Se desconoce la memoria de GPU, así que esto es una prueba en la menor tarjeta adecuada.</translation>
    </message>
    <message>
        <source>RAM is unknown, so this is a trial with %1.</source>
        <translation>Se desconoce la RAM, así que esto es una prueba con %1.</translation>
    </message>
    <message>
        <source>The time is unknown, so this is a trial of at most %1.</source>
        <translation>Se desconoce el tiempo, así que esto es una prueba de %1 como máximo.</translation>
    </message>
    <message>
        <source>Ask for one, or set GPU memory to 0.</source>
        <translation>Pide una, o pon la memoria de GPU en 0.</translation>
    </message>
    <message>
        <source>Ask for none, or give the GPU memory that it uses.</source>
        <translation>No pidas ninguna, o indica la memoria de GPU que usa.</translation>
    </message>
    <message>
        <source>Size the job again from a complete run at the full batch size.</source>
        <translation>Vuelve a dimensionar el trabajo a partir de una ejecución terminada y con el lote completo.</translation>
    </message>
    <message>
        <source>Headroom is at least 50% for %1.</source>
        <translation>El margen es de al menos el 50% para %1.</translation>
    </message>
    <message>
        <source>The full run may need more %1 than this run showed.</source>
        <translation>La ejecución completa puede necesitar más %1 de lo que mostró esta.</translation>
    </message>
    <message>
        <source>This is a trial, which stops within %1. Give the program a small part of the work.</source>
        <translation>Esto es una prueba, que se detiene en %1 como máximo. Da al programa una parte pequeña de la carga.</translation>
    </message>
    <message>
        <source>Afterwards, bring back the .jobfit file that it leaves, or else its log.</source>
        <translation>Después, trae el archivo .jobfit que deja o, si no, su registro.</translation>
    </message>
    <message>
        <source>Back to the full run</source>
        <translation>Volver a la ejecución completa</translation>
    </message>
    <message>
        <source>The recipe only guesses at %1.</source>
        <translation>La receta solo da una aproximación de %1.</translation>
    </message>
    <message>
        <source>A short trial shows the real figures before you queue for the full run.</source>
        <translation>Una prueba corta muestra las cifras reales antes de hacer cola para la ejecución completa.</translation>
    </message>
    <message>
        <source>Write a trial first</source>
        <translation>Crear antes una prueba</translation>
    </message>
    <message>
        <source>The storage items add up to %1, but the %2 given as the whole is used.</source>
        <translation>El desglose del almacenamiento suma %1, pero se usa el total indicado, %2.</translation>
    </message>
    <message>
        <source>Clear the whole to use their sum.</source>
        <translation>Borra el total para usar la suma.</translation>
    </message>
    <message>
        <source>There is little headroom on %1: a run just above the peak would fail.</source>
        <translation>Hay poco margen de %1: una ejecución apenas por encima del pico fallaría.</translation>
    </message>
    <message>
        <source>About 20% is usual.</source>
        <translation>Lo habitual es cerca del 20%.</translation>
    </message>
    <message>
        <source>The job would use under 70% of the %1 it reserves.</source>
        <translation>El trabajo usaría menos del 70% de lo que reserva de %1.</translation>
    </message>
    <message>
        <source>It waits longer and keeps others waiting. If its use is spiky, run more trials.</source>
        <translation>Espera más y hace esperar a otros. Si su uso es irregular, haz más pruebas.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>The job works on the node&apos;s local disk, which is erased when the job ends.</source>
        <translation>El trabajo usa el disco local del nodo, que se borra cuando el trabajo termina.</translation>
    </message>
    <message>
        <source>The script copies any inputs that you name there, and $JOB_OUTPUT back.</source>
        <translation>El script copia allí las entradas que indiques, y trae de vuelta $JOB_OUTPUT.</translation>
    </message>
    <message>
        <source>The inputs and results, %1, do not fit %2, and local disk is erased after the job.</source>
        <translation>Las entradas y los resultados, %1, no caben en %2, y el disco local se borra tras el trabajo.</translation>
    </message>
    <message>
        <source>%1 does not fit %2, so the job works on the node&apos;s local disk, which is erased when the job ends.</source>
        <translation>No hay espacio para %1 en %2, así que el trabajo usa el disco local del nodo, que se borra cuando el trabajo termina.</translation>
    </message>
    <message>
        <source>Inputs and results need a lasting home.</source>
        <translation>Las entradas y los resultados necesitan un lugar permanente.</translation>
    </message>
    <message>
        <source>Keep the job&apos;s files there, and submit it from there.</source>
        <translation>Guarda allí los archivos del trabajo, y envíalo desde allí.</translation>
    </message>
    <message>
        <source>Let jobfit choose the place</source>
        <translation>Que jobfit elija el lugar</translation>
    </message>
    <message>
        <source>The job needs %1 of storage, %2 more than %3 holds.</source>
        <translation>El trabajo necesita %1 de almacenamiento, %2 más de lo que cabe en %3.</translation>
    </message>
    <message>
        <source>The job needs %1 in %2. Its size is unknown, so this is unchecked.</source>
        <translation>El trabajo necesita %1 en %2. Se desconoce su tamaño, así que no se comprueba.</translation>
    </message>
    <message>
        <source>%1 does not fit %2, but fits %3.</source>
        <translation>No hay espacio para %1 en %2, pero sí en %3.</translation>
    </message>
    <message>
        <source>the node&apos;s local disk</source>
        <translation>el disco local del nodo</translation>
    </message>
    <message>
        <source>Ask for %1 or a quota increase, or keep fewer files.</source>
        <translation>Solicita %1 o un aumento de cuota, o conserva menos archivos.</translation>
    </message>
    <message>
        <source>Ask for a shared directory or a quota increase, or keep fewer files.</source>
        <translation>Solicita un directorio compartido o un aumento de cuota, o conserva menos archivos.</translation>
    </message>
    <message>
        <source>%1 has no storage called “%2”.</source>
        <translation>%1 no tiene ningún almacenamiento llamado “%2”.</translation>
    </message>
    <message>
        <source>Choose another place.</source>
        <translation>Elige otro lugar.</translation>
    </message>
    <message>
        <source>The quotas of %1 are unknown, so storage is unchecked.</source>
        <translation>Se desconocen las cuotas de %1, así que no se comprueba el almacenamiento.</translation>
    </message>
    <message>
        <source>Make sure that you have %1 free.</source>
        <translation>Asegúrate de tener %1 de espacio libre.</translation>
    </message>
    <message>
        <source>All of the storage is counted once for each input, %1 in total.</source>
        <translation>Todo el almacenamiento se cuenta una vez por entrada, %1 en total.</translation>
    </message>
    <message>
        <source>Itemise it, and what the tasks share is counted once.</source>
        <translation>Desglósalo, y lo que comparten las tareas se contará una sola vez.</translation>
    </message>
    <message>
        <source>Code written for one GPU would leave %1 of these %2 idle, while others wait for them.</source>
        <translation>Un código escrito para una GPU dejaría sin usar %1 de estas %2, mientras otros las esperan.</translation>
    </message>
    <message>
        <source>Ask for one, unless the program is written to use several.</source>
        <translation>Pide una, salvo que el programa esté escrito para usar varias.</translation>
    </message>
    <message>
        <source>%1 cannot feed %2 GPUs, which would wait for their data.</source>
        <translation>Con %1 no se puede alimentar a %2 GPU, que esperarían sus datos.</translation>
    </message>
    <message>
        <source>Allow at least %1 for each GPU.</source>
        <translation>Asigna al menos %1 por GPU.</translation>
    </message>
    <message>
        <source>%1 of RAM is little for %2 GPUs: each one&apos;s process loads its own libraries and data.</source>
        <translation>%1 de RAM es poco para %2 GPU: el proceso de cada una carga sus propias bibliotecas y datos.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is more than the %2 that come with %n GPU(s) on %3.</source>
        <translation>
            <numerusform>%1 es más de lo que viene con %n GPU en %3 (%2).</numerusform>
            <numerusform>%1 es más de lo que viene con %n GPU en %3 (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>The job may wait longer, and leaves the node&apos;s other GPUs short of cores. If it is refused, use fewer workers.</source>
        <translation>El trabajo puede esperar más, y deja con pocos núcleos a las demás GPU del nodo. Si se rechaza, usa menos workers.</translation>
    </message>
    <message>
        <source>Your supervisor or instructor knows which is yours.</source>
        <translation>Tu supervisor o docente sabe cuál es la tuya.</translation>
    </message>
    <message>
        <source>It looks like %1. Your supervisor or instructor knows yours.</source>
        <translation>Tiene la forma %1. Tu supervisor o docente sabe cuál es la tuya.</translation>
    </message>
    <message>
        <source>Yours are: %1.</source>
        <translation>Las tuyas son: %1.</translation>
    </message>
    <message>
        <source>A GPU job on %1 needs an account.</source>
        <translation>Un trabajo con GPU en %1 necesita una cuenta.</translation>
    </message>
    <message>
        <source>A job on %1 needs an account.</source>
        <translation>Un trabajo en %1 necesita una cuenta.</translation>
    </message>
    <message>
        <source>%1 is only the form of an account: fill in its angle brackets.</source>
        <translation>%1 es solo el formato de una cuenta: completa lo que va entre &lt; y &gt;.</translation>
    </message>
    <message>
        <source>“%1” is not one of your accounts, so Slurm would refuse the job.</source>
        <translation>“%1” no es una de tus cuentas, así que Slurm rechazaría el trabajo.</translation>
    </message>
    <message>
        <source>“%1” does not look like an account for this job.</source>
        <translation>“%1” no parece una cuenta para este trabajo.</translation>
    </message>
    <message>
        <source>“%1” is an account for GPU jobs, and this job uses no GPU.</source>
        <translation>“%1” es una cuenta para trabajos con GPU, y este no usa GPU.</translation>
    </message>
    <message>
        <source>The profile has no partition “%1”, so its nodes and limits are unchecked.</source>
        <translation>El perfil no tiene la partición “%1”, así que no se comprueban sus nodos ni sus límites.</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1” that you may use.</source>
        <translation>El clúster no tiene ninguna partición “%1” que puedas usar.</translation>
    </message>
    <message>
        <source>The profile has no QOS “%1”, so its limits are unchecked.</source>
        <translation>El perfil no tiene la QOS “%1”, así que no se comprueban sus límites.</translation>
    </message>
    <message>
        <source>The cluster has no QOS “%1” that you may use.</source>
        <translation>El clúster no tiene ninguna QOS “%1” que puedas usar.</translation>
    </message>
    <message>
        <source>The nodes and limits of the partition %1 are unchecked.</source>
        <translation>No se comprueban los nodos ni los límites de la partición %1.</translation>
    </message>
    <message>
        <source>On the cluster, sbatch --test-only tells whether it takes this job.</source>
        <translation>En el clúster, sbatch --test-only indica si acepta este trabajo.</translation>
    </message>
    <message>
        <source>The partition %1 takes only some accounts.</source>
        <translation>La partición %1 solo acepta algunas cuentas.</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>Indica una de estas: %1.</translation>
    </message>
    <message>
        <source>Storage has not been considered.</source>
        <translation>No se ha tenido en cuenta el almacenamiento.</translation>
    </message>
    <message>
        <source>Add up inputs, caches, temporary files, logs and checkpoints: a full quota fails the last save.</source>
        <translation>Suma entradas, cachés, archivos temporales, registros y puntos de control: con la cuota llena falla el último guardado.</translation>
    </message>
    <message numerus="yes">
        <source>scaled from %n trial(s)</source>
        <translation>
            <numerusform>escalado de %n prueba</numerusform>
            <numerusform>escalado de %n pruebas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1, scaled from a trial</source>
        <translation>%1, escalado de una prueba</translation>
    </message>
    <message>
        <source>%1, a guess</source>
        <translation>%1, aproximado</translation>
    </message>
    <message>
        <source>%1, a lower bound</source>
        <translation>%1, cota inferior</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>sin GPU</translation>
    </message>
    <message>
        <source>%1 a node</source>
        <translation>%1 por nodo</translation>
    </message>
    <message>
        <source>%1 for a trial</source>
        <translation>%1 para una prueba</translation>
    </message>
    <message>
        <source>For %1.</source>
        <translation>Para %1.</translation>
    </message>
    <message>
        <source>A guess, for the %1.</source>
        <translation>Una aproximación, para la %1.</translation>
    </message>
    <message>
        <source>inputs %1</source>
        <translation>entradas %1</translation>
    </message>
    <message>
        <source>environment and caches %1</source>
        <translation>entorno y cachés %1</translation>
    </message>
    <message>
        <source>temporary files %1</source>
        <translation>archivos temporales %1</translation>
    </message>
    <message>
        <source>results and logs %1</source>
        <translation>resultados y registros %1</translation>
    </message>
    <message numerus="yes">
        <source>%n checkpoint(s) of %1</source>
        <translation>
            <numerusform>%n punto de control de %1</numerusform>
            <numerusform>%n puntos de control de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&lt;1%</source>
        <translation>&lt;1%</translation>
    </message>
    <message>
        <source>does not fit</source>
        <translation>no cabe</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s), each</source>
        <translation>
            <numerusform>%n tarea, con</numerusform>
            <numerusform>%n tareas, cada una</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 storage</source>
        <translation>%1 de disco</translation>
    </message>
    <message>
        <source>fits with a ROCm build</source>
        <translation>cabe con versión ROCm</translation>
    </message>
    <message>
        <source>fits with an Arm build</source>
        <translation>cabe con versión Arm</translation>
    </message>
    <message>
        <source>GPU memory unchecked</source>
        <translation>memoria GPU sin verificar</translation>
    </message>
    <message>
        <source>local disk unchecked</source>
        <translation>disco local sin verificar</translation>
    </message>
    <message>
        <source>time held to the limit</source>
        <translation>tiempo recortado al límite</translation>
    </message>
    <message>
        <source>meets the minimum</source>
        <translation>cumple el mínimo</translation>
    </message>
    <message>
        <source>fits in %1 segments</source>
        <translation>cabe en %1 segmentos</translation>
    </message>
    <message>
        <source>recommended</source>
        <translation>recomendado</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>cabe</translation>
    </message>
    <message>
        <source>%1 is the best fit</source>
        <translation>%1 es la mejor opción</translation>
    </message>
    <message>
        <source>%1 fits too</source>
        <translation>%1 también sirve</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 no sirve</translation>
    </message>
    <message>
        <source>The job is over the time limit</source>
        <translation>El trabajo supera el límite de tiempo</translation>
    </message>
    <message>
        <source>Nothing fits yet</source>
        <translation>Aún no cabe en ninguno</translation>
    </message>
    <message>
        <source>Choose another tier, or change what the job needs.</source>
        <translation>Elige otro tipo de nodo, o cambia lo que necesita el trabajo.</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>sin %1</translation>
    </message>
    <message>
        <source>%1 cannot run %2.</source>
        <translation>%1 no admite %2.</translation>
    </message>
    <message>
        <source>cannot be singled out</source>
        <translation>no se puede elegir</translation>
    </message>
    <message>
        <source>Slurm cannot be told to pick %1, and the job could get a card of only %2.</source>
        <translation>No se puede indicar a Slurm que elija %1, y el trabajo podría recibir una tarjeta de solo %2.</translation>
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
        <translation>modelos repartidos</translation>
    </message>
    <message>
        <source>no local disk</source>
        <translation>sin disco local</translation>
    </message>
    <message>
        <source>The job needs local disk, and %1 has none.</source>
        <translation>El trabajo necesita disco local, y %1 no tiene.</translation>
    </message>
    <message>
        <source>no local SSD</source>
        <translation>sin SSD local</translation>
    </message>
    <message>
        <source>The job needs a local SSD, and %1 has a spinning disk.</source>
        <translation>El trabajo necesita un SSD local, y %1 tiene un disco mecánico.</translation>
    </message>
    <message>
        <source>local disk is not shared</source>
        <translation>disco local no compartido</translation>
    </message>
    <message>
        <source>The job&apos;s files go on local disk, which its %1 nodes would not share.</source>
        <translation>Los archivos del trabajo van en disco local, que sus %1 nodos no compartirían.</translation>
    </message>
    <message>
        <source>for GPU jobs</source>
        <translation>para trabajos con GPU</translation>
    </message>
    <message>
        <source>%1 is for GPU jobs, and this job uses none.</source>
        <translation>%1 es para trabajos con GPU, y este no usa ninguna.</translation>
    </message>
    <message>
        <source>%1 has no GPU.</source>
        <translation>%1 no tiene GPU.</translation>
    </message>
    <message>
        <source>another partition</source>
        <translation>otra partición</translation>
    </message>
    <message>
        <source>%1 cannot be reached with the partition and QOS that you named.</source>
        <translation>No se puede acceder a %1 con la partición y la QOS que indicaste.</translation>
    </message>
    <message>
        <source>Clear them, and jobfit picks the right ones.</source>
        <translation>Bórralas, y jobfit elegirá las adecuadas.</translation>
    </message>
    <message>
        <source>Slurm did not answer. It may be busy or down.</source>
        <translation>Slurm no respondió. Puede estar ocupado o caído.</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting of its jobs.</source>
        <translation>Este clúster no lleva contabilidad de sus trabajos.</translation>
    </message>
    <message>
        <source>Slurm&apos;s accounting cannot be reached. It may be down.</source>
        <translation>No se puede acceder a la contabilidad de Slurm. Puede estar caída.</translation>
    </message>
    <message>
        <source>Slurm cannot be reached from here. It may be down.</source>
        <translation>No se puede acceder a Slurm desde aquí. Puede estar caído.</translation>
    </message>
    <message>
        <source>Slurm&apos;s command %1 is not on this computer&apos;s path.</source>
        <translation>El comando %1 de Slurm no está en el PATH de este equipo.</translation>
    </message>
    <message>
        <source>This computer has no Slurm configuration. Run jobfit on a login node.</source>
        <translation>Este equipo no tiene configuración de Slurm. Ejecuta jobfit en un nodo de acceso.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>No se puede iniciar %1: %2.</translation>
    </message>
    <message>
        <source>Slurm did not answer within %1. It may be busy or down.</source>
        <translation>Slurm no respondió en %1. Puede estar ocupado o caído.</translation>
    </message>
    <message>
        <source>%1 was killed before it had answered.</source>
        <translation>%1 se abortó antes de responder.</translation>
    </message>
    <message>
        <source>This cluster does not let you see that. %1 says: %2</source>
        <translation>Este clúster no te permite ver eso. %1 dice: %2</translation>
    </message>
    <message>
        <source>%1 says: %2</source>
        <translation>%1 dice: %2</translation>
    </message>
    <message>
        <source>So the limits of your account and QOS are unchecked.</source>
        <translation>Por eso no se comprueban los límites de tu cuenta y tu QOS.</translation>
    </message>
    <message>
        <source>Slurm shows no account of yours here, and may refuse your jobs. Ask the cluster&apos;s staff for one.</source>
        <translation>Slurm no muestra ninguna cuenta tuya aquí, y puede rechazar tus trabajos. Pide una al personal del clúster.</translation>
    </message>
    <message>
        <source>This cluster does not show you its nodes. Its staff can give you a profile or its slurm.conf.</source>
        <translation>Este clúster no te muestra sus nodos. Su personal puede darte un perfil o su slurm.conf.</translation>
    </message>
    <message>
        <source>It has finished.</source>
        <translation>Terminó.</translation>
    </message>
    <message>
        <source>It failed. Its log says why.</source>
        <translation>Falló. Su registro dice por qué.</translation>
    </message>
    <message>
        <source>It ran out of time.</source>
        <translation>Se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>It ran out of RAM.</source>
        <translation>Se quedó sin RAM.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Se canceló.</translation>
    </message>
    <message>
        <source>It was stopped to make room for another job.</source>
        <translation>Se detuvo para dar paso a otro trabajo.</translation>
    </message>
    <message>
        <source>Its node failed. Submit it again.</source>
        <translation>Su nodo falló. Vuelve a enviarlo.</translation>
    </message>
    <message>
        <source>It is running.</source>
        <translation>Se está ejecutando.</translation>
    </message>
    <message>
        <source>Expected start: %1.</source>
        <translation>Inicio previsto: %1.</translation>
    </message>
    <message>
        <source>It has left the queue. Its log says how it ended.</source>
        <translation>Salió de la cola. Su registro dice cómo terminó.</translation>
    </message>
    <message>
        <source>Slurm has not looked at it yet.</source>
        <translation>Slurm aún no lo ha examinado.</translation>
    </message>
    <message>
        <source>Other jobs are ahead of it.</source>
        <translation>Tiene otros trabajos por delante.</translation>
    </message>
    <message>
        <source>It is next, and waits for nodes to come free.</source>
        <translation>Es el siguiente, y espera a que se liberen nodos.</translation>
    </message>
    <message>
        <source>It may not start before a set time.</source>
        <translation>No puede empezar antes de una hora fijada.</translation>
    </message>
    <message>
        <source>It can never start as it is. Cancel it with scancel, and change what it asks for.</source>
        <translation>Tal como está, nunca podrá empezar. Cancélalo con scancel y cambia lo que pide.</translation>
    </message>
    <message>
        <source>It waits for another job.</source>
        <translation>Espera a otro trabajo.</translation>
    </message>
    <message>
        <source>It is held. scontrol release lets it go, unless the staff held it.</source>
        <translation>Está retenido. scontrol release lo libera, salvo que lo haya retenido el personal.</translation>
    </message>
    <message>
        <source>Its nodes are down or reserved, often for maintenance. A shorter job may fit in before that.</source>
        <translation>Sus nodos están caídos o reservados, a menudo por mantenimiento. Un trabajo más corto podría entrar antes.</translation>
    </message>
    <message>
        <source>It waits for earlier tasks of its array.</source>
        <translation>Espera a tareas anteriores de su array.</translation>
    </message>
    <message>
        <source>You or your group are at a limit. It starts when other jobs end, unless it is over that limit by itself.</source>
        <translation>Tú o tu grupo alcanzaron un límite. Empezará cuando terminen otros trabajos, salvo que supere ese límite por sí solo.</translation>
    </message>
    <message>
        <source>Slurm&apos;s reason: %1.</source>
        <translation>Motivo de Slurm: %1.</translation>
    </message>
    <message>
        <source>ran out</source>
        <translation>se agotó</translation>
    </message>
    <message>
        <source>tight</source>
        <translation>muy justo</translation>
    </message>
    <message>
        <source>ended early</source>
        <translation>terminó antes</translation>
    </message>
    <message>
        <source>too much</source>
        <translation>demasiado</translation>
    </message>
    <message>
        <source>“%1” is not a job&apos;s id. Write one like 12345, or 12345_7 for a task of an array.</source>
        <translation>“%1” no es un ID de trabajo. Escribe uno como 12345, o 12345_7 para una tarea de un array.</translation>
    </message>
    <message>
        <source>Slurm has no job %1 that you may see. A job&apos;s record can take some seconds to appear.</source>
        <translation>Slurm no tiene ningún trabajo %1 que puedas ver. Los datos de un trabajo pueden tardar unos segundos en aparecer.</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>trabajo %1</translation>
    </message>
    <message>
        <source>Job %1 has not used anything that Slurm has recorded.</source>
        <translation>El trabajo %1 no ha usado nada que Slurm haya registrado.</translation>
    </message>
    <message>
        <source>Its GPUs times its time are more than one job may use. Ask for less time or fewer GPUs.</source>
        <translation>Sus GPU multiplicadas por su tiempo superan lo que puede usar un trabajo. Pide menos tiempo o menos GPU.</translation>
    </message>
    <message>
        <source>Its cores times its time are more than is allowed. Ask for less time or fewer cores.</source>
        <translation>Sus núcleos multiplicados por su tiempo superan lo permitido. Pide menos tiempo o menos núcleos.</translation>
    </message>
    <message>
        <source>It asks for more time than is allowed here. Shorten it, or run it in segments.</source>
        <translation>Pide más tiempo del permitido aquí. Acórtalo, o ejecútalo en segmentos.</translation>
    </message>
    <message>
        <source>With it, you would have more jobs queued than is allowed. Wait for some to end, or make the array smaller.</source>
        <translation>Con él tendrías en cola más trabajos de los permitidos. Espera a que terminen algunos, o reduce el array.</translation>
    </message>
    <message>
        <source>It asks for less than this partition or QOS is meant for, such as no GPU. Use another.</source>
        <translation>Pide menos de lo previsto para esta partición o QOS; por ejemplo, ninguna GPU. Usa otra.</translation>
    </message>
    <message>
        <source>The account has too little of its allocation left. Ask for less, or use another account.</source>
        <translation>A la cuenta le queda muy poco de su asignación. Pide menos, o usa otra cuenta.</translation>
    </message>
    <message>
        <source>It asks for more GPUs than you may have.</source>
        <translation>Pide más GPU de las que puedes tener.</translation>
    </message>
    <message>
        <source>It asks for more RAM than a job can have here.</source>
        <translation>Pide más RAM de la que un trabajo puede tener aquí.</translation>
    </message>
    <message>
        <source>It asks for more cores than a job can have here.</source>
        <translation>Pide más núcleos de los que un trabajo puede tener aquí.</translation>
    </message>
    <message>
        <source>The partition does not give a job that number of nodes.</source>
        <translation>La partición no da ese número de nodos a un trabajo.</translation>
    </message>
    <message>
        <source>The account is not one of yours, or may not use this partition.</source>
        <translation>La cuenta no es tuya, o no puede usar esta partición.</translation>
    </message>
    <message>
        <source>The QOS is not one of yours, or this partition needs another.</source>
        <translation>La QOS no es tuya, o esta partición requiere otra.</translation>
    </message>
    <message>
        <source>The script must name a partition that this cluster has. Names are case-sensitive.</source>
        <translation>El script debe indicar una partición de este clúster. Los nombres distinguen mayúsculas y minúsculas.</translation>
    </message>
    <message>
        <source>The partition is closed, or not open to you.</source>
        <translation>La partición está cerrada, o no tienes acceso a ella.</translation>
    </message>
    <message>
        <source>No node has a feature that --constraint names. Names are case-sensitive.</source>
        <translation>Ningún nodo tiene una de las características de --constraint. Los nombres distinguen mayúsculas y minúsculas.</translation>
    </message>
    <message>
        <source>This cluster has no such GPU type or resource, or the GPU options do not agree.</source>
        <translation>Este clúster no tiene ese tipo de GPU o recurso, o las opciones de GPU no concuerdan.</translation>
    </message>
    <message>
        <source>No node has as much local disk as --tmp asks for.</source>
        <translation>Ningún nodo tiene tanto disco local como pide --tmp.</translation>
    </message>
    <message>
        <source>No node of the partition has these cores, RAM, disk, GPUs and features together.</source>
        <translation>Ningún nodo de la partición reúne estos núcleos, RAM, disco, GPU y características.</translation>
    </message>
    <message>
        <source>The nodes that could run it are down or reserved. Try later, or choose another tier.</source>
        <translation>Los nodos que podrían ejecutarlo están caídos o reservados. Inténtalo más tarde, o elige otro tipo de nodo.</translation>
    </message>
    <message>
        <source>The array is larger than is allowed here, or is miswritten.</source>
        <translation>El array es mayor de lo permitido aquí, o está mal escrito.</translation>
    </message>
    <message>
        <source>It depends on a job that Slurm does not know.</source>
        <translation>Depende de un trabajo que Slurm no conoce.</translation>
    </message>
    <message>
        <source>It is over a limit of your account or QOS.</source>
        <translation>Supera un límite de tu cuenta o tu QOS.</translation>
    </message>
    <message>
        <source>sbatch cannot read the script&apos;s directives.</source>
        <translation>sbatch no puede leer las directivas del script.</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>This work uses no GPU.</source>
        <translation>Esta carga no usa GPU.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradientes</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimizador</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Activaciones</translation>
    </message>
    <message>
        <source>Logits</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>Caché KV</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Holgura</translation>
    </message>
    <message>
        <source>Mostly activations, which grow with the batch and with the square of the image&apos;s side.</source>
        <translation>Sobre todo activaciones, que crecen con el lote y con el cuadrado del lado de la imagen.</translation>
    </message>
    <message>
        <source>The activations are those of a typical network of this size.</source>
        <translation>Las activaciones son las de una red típica de este tamaño.</translation>
    </message>
    <message>
        <source>Give the model&apos;s own, or pick a preset like it.</source>
        <translation>Indica las del modelo, o elige uno predefinido que se le parezca.</translation>
    </message>
    <message>
        <source>%1 images in all, at the card&apos;s speed or the data loader&apos;s.</source>
        <translation>%1 imágenes en total, a la velocidad de la tarjeta o del cargador de datos.</translation>
    </message>
    <message>
        <source>32 below 200 GB of Parquet, else 64 or more, to encode it in about 30 minutes.</source>
        <translation>32 con menos de 200 GB de Parquet; si no, 64 o más, para codificarlo en unos 30 minutos.</translation>
    </message>
    <message>
        <source>An NVIDIA GPU is needed, but the size of the data says nothing of its memory.</source>
        <translation>Hace falta una GPU NVIDIA, pero el tamaño de los datos no dice nada sobre su memoria.</translation>
    </message>
    <message>
        <source>4 GB a vCPU or 1.5 times the Parquet, whichever is more.</source>
        <translation>4 GB por vCPU o 1.5 veces el Parquet, lo que sea mayor.</translation>
    </message>
    <message>
        <source>%1 times the Parquet, on an SSD in the node, NVMe by preference. Kept snapshots and runs need more.</source>
        <translation>%1 veces el Parquet, en un SSD del nodo, preferiblemente NVMe. Conservar instantáneas y ejecuciones requiere más.</translation>
    </message>
    <message>
        <source>Time preparation, training and prediction separately, in a trial.</source>
        <translation>Cronometra por separado la preparación, el entrenamiento y la predicción, en una prueba.</translation>
    </message>
    <message>
        <source>It still completes. Encoding takes longer with fewer vCPUs; under 4 GB a vCPU some cores sit idle; and with little RAM, training reads the graph from disk again and again.</source>
        <translation>Aun así se completa. La codificación tarda más con menos vCPU; con menos de 4 GB por vCPU, algunos núcleos quedan inactivos; y con poca RAM, el entrenamiento lee el grafo del disco una y otra vez.</translation>
    </message>
    <message>
        <source>Kumo is sized from its source files, and they are given as empty.</source>
        <translation>Kumo se dimensiona según sus archivos de origen, y se indicó que están vacíos.</translation>
    </message>
    <message>
        <source>Export a sample as Parquet, and measure it.</source>
        <translation>Exporta una muestra como Parquet y mídela.</translation>
    </message>
    <message>
        <source>Kumo needs at least %1 vCPUs, so that is what is asked for.</source>
        <translation>Kumo necesita al menos %1 vCPU, así que eso es lo que se pide.</translation>
    </message>
    <message>
        <source>The same figures size a Linux machine, or a Snowflake or Databricks notebook&apos;s compute (not its SQL warehouse). Network storage and cloud block volumes do not count as scratch, and disk speed limits a large graph&apos;s build.</source>
        <translation>Las mismas cifras sirven para una máquina Linux, o para el cómputo de un notebook de Snowflake o Databricks (no su SQL warehouse). El almacenamiento en red y los volúmenes de bloques en la nube no cuentan como scratch, y la velocidad del disco limita la construcción de un grafo grande.</translation>
    </message>
    <message>
        <source>If the GPU runs out of memory, look at its other users, the batch size and the sampled neighbourhoods before a larger card.</source>
        <translation>Si la GPU se queda sin memoria, revisa sus otros usuarios, el lote y los vecindarios muestreados antes de pasar a una tarjeta mayor.</translation>
    </message>
    <message>
        <source>2 bytes a parameter in 16 bits and 4 in 32, and the same again for each gradient and optimizer state.</source>
        <translation>2 bytes por parámetro en 16 bits y 4 en 32, y otro tanto por cada gradiente y estado del optimizador.</translation>
    </message>
    <message>
        <source>The architecture “%1” is unknown, so its %2 parameters are a rough count, and activations and the KV cache are left out.</source>
        <translation>La arquitectura “%1” es desconocida, así que su número de parámetros (%2) es aproximado, y se omiten las activaciones y la caché KV.</translation>
    </message>
    <message>
        <source>Headroom is at least 50%. Its number of parameters, such as 9B, gives a fuller estimate, and a trial the real figure.</source>
        <translation>El margen es de al menos el 50%. Su número de parámetros, como 9B, da una estimación más completa, y una prueba, la cifra real.</translation>
    </message>
    <message>
        <source>Activations and the KV cache are those of a typical model of this size.</source>
        <translation>Las activaciones y la caché KV son las de un modelo típico de este tamaño.</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives its own.</source>
        <translation>El config.json del modelo da las suyas.</translation>
    </message>
    <message>
        <source>%1 has positions for only about %2 tokens.</source>
        <translation>%1 solo tiene posiciones para unos %2 tokens.</translation>
    </message>
    <message>
        <source>Shorten the sequences.</source>
        <translation>Acorta las secuencias.</translation>
    </message>
    <message>
        <source>The weights, the KV cache of every sequence in the batch, and the work on the prompts.</source>
        <translation>Los pesos, la caché KV de cada secuencia del lote y el procesamiento de los prompts.</translation>
    </message>
    <message>
        <source>Loading the model, then one pass over it for each new token of each batch.</source>
        <translation>Cargar el modelo y luego una pasada por él por cada token nuevo de cada lote.</translation>
    </message>
    <message>
        <source>vLLM cannot split %1 attention heads over %2 GPUs.</source>
        <translation>vLLM no puede repartir %1 cabezas de atención entre %2 GPU.</translation>
    </message>
    <message>
        <source>Use a number of GPUs that divides them.</source>
        <translation>Usa un número de GPU que las divida exactamente.</translation>
    </message>
    <message>
        <source>vLLM takes most of any card, so nvidia-smi will show more than this.</source>
        <translation>vLLM ocupa casi toda la tarjeta, sea cual sea, así que nvidia-smi mostrará más que esto.</translation>
    </message>
    <message>
        <source>Start it with --max-model-len %1, or it wants room for the model&apos;s longest sequence.</source>
        <translation>Inícialo con --max-model-len %1, o querrá espacio para la secuencia más larga del modelo.</translation>
    </message>
    <message>
        <source>The fullest moment of a training step: the loss, the backward pass or the optimizer.</source>
        <translation>El momento de mayor uso de un paso de entrenamiento: la pérdida, la retropropagación o el optimizador.</translation>
    </message>
    <message>
        <source>With no LoRA target, nothing is trained.</source>
        <translation>Sin ninguna capa de LoRA, no se entrena nada.</translation>
    </message>
    <message>
        <source>Choose at least one; q and v are usual.</source>
        <translation>Elige al menos una; lo habitual es q y v.</translation>
    </message>
    <message>
        <source>%1 tokens in all, at 30% of the card&apos;s rated speed.</source>
        <translation>%1 tokens en total, al 30% de la velocidad nominal de la tarjeta.</translation>
    </message>
    <message>
        <source>Near it: %1.</source>
        <translation>Parecidos: %1.</translation>
    </message>
    <message>
        <source>“%1” is no preset, config.json or number of parameters (like 7B).</source>
        <translation>“%1” no es un modelo predefinido, un config.json ni un número de parámetros (como 7B).</translation>
    </message>
    <message>
        <source>“%1” is no preset or number of parameters (like 25M).</source>
        <translation>“%1” no es un modelo predefinido ni un número de parámetros (como 25M).</translation>
    </message>
    <message>
        <source>This is not a config.json (%1).</source>
        <translation>Esto no es un config.json (%1).</translation>
    </message>
    <message>
        <source>This is not a model&apos;s config.json: it has no model_type. For an adapter, open its base model&apos;s, or give its number of parameters.</source>
        <translation>Esto no es el config.json de un modelo: no tiene model_type. Si es un adaptador, abre el de su modelo base, o indica su número de parámetros.</translation>
    </message>
    <message>
        <source>The config of this “%1” model lacks its sizes. Give its number of parameters, like 7B.</source>
        <translation>A la configuración de este modelo “%1” le faltan los tamaños. Indica su número de parámetros, como 7B.</translation>
    </message>
    <message>
        <source>The architecture “%1” is unknown, and so is its size. Give its number of parameters, like 7B.</source>
        <translation>Se desconocen la arquitectura “%1” y su tamaño. Indica su número de parámetros, como 7B.</translation>
    </message>
    <message>
        <source>Name one of this recipe&apos;s settings of the kind “count”.</source>
        <translation>Indica un ajuste de esta receta que sea del tipo “count”.</translation>
    </message>
    <message>
        <source>This calculator needs the setting “%1”.</source>
        <translation>Esta calculadora necesita el ajuste “%1”.</translation>
    </message>
    <message>
        <source>The workload “%1” has no setting “%2”. It has: %3.</source>
        <translation>La carga de trabajo “%1” no tiene el ajuste “%2”. Tiene: %3.</translation>
    </message>
    <message>
        <source>There is no workload called “%1”. Known: %2.</source>
        <translation>No hay ninguna carga de trabajo llamada “%1”. Se conocen: %2.</translation>
    </message>
    <message>
        <source>List the steps from the lowest up.</source>
        <translation>Enumera los escalones de menor a mayor.</translation>
    </message>
    <message>
        <source>A figure needs a base, or something to add.</source>
        <translation>Una cifra necesita una base, o algo que sumar.</translation>
    </message>
    <message>
        <source>It cannot be “%1”. Choose from: %2.</source>
        <translation>No puede ser “%1”. Elige entre: %2.</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>Escribe true o false.</translation>
    </message>
    <message>
        <source>“%1” must be a number.</source>
        <translation>“%1” debe ser un número.</translation>
    </message>
    <message>
        <source>an unknown architecture, of roughly %1 parameters</source>
        <translation>una arquitectura desconocida, con parámetros estimados en %1</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>parámetros: %1</translation>
    </message>
    <message>
        <source>Waiting for the disk…</source>
        <translation>Esperando al disco…</translation>
    </message>
    <message>
        <source>The disk did not answer in time. A file that was being written may yet appear.</source>
        <translation>El disco no respondió a tiempo. Un archivo que se estaba escribiendo aún puede aparecer.</translation>
    </message>
    <message>
        <source>Pasted cluster</source>
        <translation>Clúster pegado</translation>
    </message>
    <message>
        <source>The script</source>
        <translation>El script</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Batch scripts (*.sbatch *.slurm *.sh)</source>
        <translation>Scripts de Slurm (*.sbatch *.slurm *.sh)</translation>
    </message>
    <message>
        <source>Open a script, a plan, a cluster&apos;s description or a log</source>
        <translation>Abrir un script, un plan, la descripción de un clúster o un registro</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Guardar el plan</translation>
    </message>
    <message>
        <source>Plans (*.toml)</source>
        <translation>Planes (*.toml)</translation>
    </message>
    <message>
        <source>Save the script</source>
        <translation>Guardar el script</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Save the worksheet</source>
        <translation>Guardar la ficha</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save the cluster as a profile</source>
        <translation>Guardar el clúster como perfil</translation>
    </message>
    <message>
        <source>Profiles (*.toml)</source>
        <translation>Perfiles (*.toml)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Save this plan first?</source>
        <translation>¿Guardar antes este plan?</translation>
    </message>
    <message>
        <source>Where will the job run?</source>
        <translation>¿Dónde se ejecutará el trabajo?</translation>
    </message>
    <message>
        <source>A cluster runs your program when you hand Slurm a script that says what it needs. Ask for too little and the job dies; ask for too much and it waits.</source>
        <translation>Un clúster ejecuta tu programa cuando das a Slurm un script que dice lo que necesita. Si pides de menos, el trabajo falla; si pides de más, espera.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Clúster</translation>
    </message>
    <message>
        <source>The cluster&apos;s node tiers</source>
        <translation>Los tipos de nodo del clúster</translation>
    </message>
    <message>
        <source>&amp;Open a script or plan…</source>
        <translation>A&amp;brir script o plan…</translation>
    </message>
    <message>
        <source>Try the &amp;example</source>
        <translation>Ver el &amp;ejemplo</translation>
    </message>
    <message>
        <source>A past &amp;job…</source>
        <translation>&amp;Trabajo previo…</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>Rec&amp;ientes</translation>
    </message>
    <message>
        <source>On the cluster, run this, copy what it prints, and press Paste. A slurm.conf or sinfo&apos;s table does too.</source>
        <translation>En el clúster, ejecuta esto, copia su salida y pulsa Pegar. También sirve un slurm.conf o la tabla de sinfo.</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>Pe&amp;gar</translation>
    </message>
    <message>
        <source>&amp;Save as a profile…</source>
        <translation>Guardar como per&amp;fil…</translation>
    </message>
    <message>
        <source>My cluster is not listed</source>
        <translation>Mi clúster no aparece</translation>
    </message>
    <message>
        <source>%1 (this cluster)</source>
        <translation>%1 (este clúster)</translation>
    </message>
    <message>
        <source>This cluster: ask Slurm</source>
        <translation>Este clúster: consultar a Slurm</translation>
    </message>
    <message>
        <source>No cluster: only the worksheet</source>
        <translation>Sin clúster: solo la ficha</translation>
    </message>
    <message>
        <source>%1 (from a file)</source>
        <translation>%1 (de un archivo)</translation>
    </message>
    <message>
        <source>Asking Slurm about this cluster. You can go on meanwhile.</source>
        <translation>Consultando a Slurm sobre este clúster. Mientras tanto, puedes seguir.</translation>
    </message>
    <message>
        <source>You get the five numbers with their headroom, to take to any machine.</source>
        <translation>Obtienes las cinco cifras con su margen, para llevarlas a cualquier máquina.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>No ha cambiado nada.</translation>
    </message>
    <message>
        <source>Choose “This cluster” to ask again, or go on with a listed or pasted one.</source>
        <translation>Elige “Este clúster” para volver a consultar, o sigue con uno de la lista o uno pegado.</translation>
    </message>
    <message>
        <source>Unsaved work would be lost with the window, so save the plan often.</source>
        <translation>El trabajo sin guardar se perdería con la ventana, así que guarda el plan a menudo.</translation>
    </message>
    <message>
        <source>That cluster is left out until its profile is mended.</source>
        <translation>Ese clúster se omite hasta que se corrija su perfil.</translation>
    </message>
    <message>
        <source>or drop a job&apos;s log, or a tool&apos;s output.</source>
        <translation>o suelta aquí un registro u otra salida.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Open files…</source>
        <translation>A&amp;brir archivos…</translation>
    </message>
    <message>
        <source>A job&apos;s log, or the output of sacct, seff, nvidia-smi, time or du.</source>
        <translation>El registro de un trabajo, o la salida de sacct, seff, nvidia-smi, time o du.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>Open logs or output</source>
        <translation>Abrir registros o salidas</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>texto pegado</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>How much memory does one of these GPUs have?</source>
        <translation>¿Cuánta memoria tiene una de estas GPU?</translation>
    </message>
    <message>
        <source>Slurm does not say. The cluster&apos;s web pages do, as does nvidia-smi in a job. Your answer is remembered.</source>
        <translation>Slurm no lo dice. Sí lo dicen la web del clúster y nvidia-smi dentro de un trabajo. Tu respuesta se recordará.</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>p. ej., %1</translation>
    </message>
    <message>
        <source>taken as %1 until you say</source>
        <translation>por ahora se supone %1</translation>
    </message>
    <message>
        <source>Tiers, and the share of each that the job needs</source>
        <translation>Tipos de nodo, y la parte de cada uno que necesita el trabajo</translation>
    </message>
    <message>
        <source>&amp;Ask Slurm</source>
        <translation>&amp;Consultar Slurm</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>sin verificar</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>rechazado</translation>
    </message>
    <message>
        <source>I have a ROCm build, for AMD cards</source>
        <translation>Tengo una versión ROCm, para tarjetas AMD</translation>
    </message>
    <message>
        <source>I have a build for Arm processors</source>
        <translation>Tengo una versión para procesadores Arm</translation>
    </message>
    <message>
        <source>AMD cards and Arm nodes</source>
        <translation>Tarjetas AMD y nodos Arm</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Ver los %1</translation>
    </message>
    <message>
        <source>Asking Slurm…</source>
        <translation>Consultando a Slurm…</translation>
    </message>
    <message>
        <source>As of %1. A start is Slurm&apos;s guess, and can move.</source>
        <translation>A las %1. El inicio lo estima Slurm y puede variar.</translation>
    </message>
    <message>
        <source>what is free now, and when the job would start on each tier.</source>
        <translation>qué hay libre y cuándo empezaría el trabajo en cada tipo.</translation>
    </message>
    <message>
        <source>Share needed of</source>
        <translation>Parte necesaria de</translation>
    </message>
    <message>
        <source>Free now</source>
        <translation>Libres</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Add headroom</source>
        <translation>Agrega margen</translation>
    </message>
    <message>
        <source>No two runs are alike, so ask for a little more than the peak. About 20% is usual. If the program&apos;s use comes in spikes, more trials are worth more than more headroom.</source>
        <translation>No hay dos ejecuciones iguales, así que pide algo más que el pico. Lo habitual es cerca del 20%. Si el uso del programa es irregular, valen más otras pruebas que más margen.</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>The green band is 70 to 90%, a well-sized request. Rounding up may leave a figure a little under it, which is fine.</source>
        <translation>La banda verde, del 70 al 90%, es una solicitud bien ajustada. El redondeo puede dejar una cifra algo por debajo, y no importa.</translation>
    </message>
    <message>
        <source>Set it for each resource</source>
        <translation>Ajustarlo por recurso</translation>
    </message>
    <message>
        <source>Used at the peak</source>
        <translation>Uso en el pico</translation>
    </message>
    <message>
        <source>%1: share of the request used</source>
        <translation>%1: parte usada de la solicitud</translation>
    </message>
    <message>
        <source>the cluster&apos;s software to load, if any</source>
        <translation>software del clúster que cargar, si hay</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Add one of the cluster&apos;s modules</source>
        <translation>Agregar uno de los módulos del clúster</translation>
    </message>
    <message>
        <source>conda, venv, uv or a container, if it uses one</source>
        <translation>conda, venv, uv o un contenedor, si usa uno</translation>
    </message>
    <message>
        <source>its name or folder; base if empty</source>
        <translation>nombre o carpeta; por defecto, base</translation>
    </message>
    <message>
        <source>its folder; .venv if empty</source>
        <translation>su carpeta; por defecto, .venv</translation>
    </message>
    <message>
        <source>the project&apos;s folder; the job&apos;s if empty</source>
        <translation>carpeta del proyecto; si no, la del trabajo</translation>
    </message>
    <message>
        <source>The environment&apos;s name, folder or image</source>
        <translation>Nombre, carpeta o imagen del entorno</translation>
    </message>
    <message>
        <source>e.g. my-first-job</source>
        <translation>p. ej., my-first-job</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Módulos</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Set-up lines</source>
        <translation>Líneas previas</translation>
    </message>
    <message>
        <source>Record its peaks, to size the next run from</source>
        <translation>Registrar sus picos, para la próxima ejecución</translation>
    </message>
    <message>
        <source>its file on the cluster, if it is not on the path</source>
        <translation>su archivo en el clúster, si no está en el PATH</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Ejemplos</translation>
    </message>
    <message>
        <source>Start it with torchrun, once for each GPU</source>
        <translation>Iniciarlo con torchrun, una vez por GPU</translation>
    </message>
    <message>
        <source>optional: a file with one input on each line</source>
        <translation>opcional: archivo con una entrada por línea</translation>
    </message>
    <message>
        <source>The number of inputs</source>
        <translation>El número de entradas</translation>
    </message>
    <message>
        <source>Count…</source>
        <translation>Contar…</translation>
    </message>
    <message>
        <source>Count the lines of a copy of the list on this computer</source>
        <translation>Contar las líneas de una copia de la lista en este equipo</translation>
    </message>
    <message>
        <source>List of inputs</source>
        <translation>Lista de entradas</translation>
    </message>
    <message>
        <source>Each input is a task. It finds its line in &quot;$JOB_ITEM&quot;, and its number in $SLURM_ARRAY_TASK_ID.</source>
        <translation>Cada entrada es una tarea. Tiene su línea en &quot;$JOB_ITEM&quot; y su número en $SLURM_ARRAY_TASK_ID.</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Primer número</translation>
    </message>
    <message>
        <source>Count the lines of a list</source>
        <translation>Contar las líneas de una lista</translation>
    </message>
    <message>
        <source>Files go in</source>
        <translation>Archivos en</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>a folder; the command finds it at &quot;$JOB_INPUT&quot;</source>
        <translation>una carpeta; el comando la ve en &quot;$JOB_INPUT&quot;</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>where &quot;$JOB_OUTPUT&quot; ends up; results-JOBID if empty</source>
        <translation>destino de &quot;$JOB_OUTPUT&quot;; si no, results-JOBID</translation>
    </message>
    <message>
        <source>your default</source>
        <translation>tu predeterminada</translation>
    </message>
    <message>
        <source>Run in</source>
        <translation>Ejecutar en</translation>
    </message>
    <message>
        <source>the folder that you submit from</source>
        <translation>la carpeta desde la que envías</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Cachés</translation>
    </message>
    <message>
        <source>for downloaded models; outside the home if the cluster has a place</source>
        <translation>para modelos descargados; fuera del home si hay dónde</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>an address to tell when the job ends</source>
        <translation>dirección a la que avisar al terminar</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>the right one for the tier</source>
        <translation>la adecuada al tipo de nodo</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>the usual quality of service</source>
        <translation>la calidad de servicio habitual</translation>
    </message>
    <message>
        <source>Folders, mail, partition and QOS</source>
        <translation>Carpetas, correo, partición y QOS</translation>
    </message>
    <message>
        <source>Whose job is it?</source>
        <translation>¿De quién es el trabajo?</translation>
    </message>
    <message>
        <source>Your script keeps its own commands. Edit them on the next step.</source>
        <translation>Tu script conserva sus propios comandos. Edítalos en el paso siguiente.</translation>
    </message>
    <message>
        <source>What should the script do?</source>
        <translation>¿Qué debe hacer el script?</translation>
    </message>
    <message>
        <source>Paths are the cluster&apos;s, so they are not checked here.</source>
        <translation>Las rutas son del clúster, así que aquí no se comprueban.</translation>
    </message>
    <message>
        <source>the first place that holds them: %1</source>
        <translation>el primer lugar donde quepan: %1</translation>
    </message>
    <message>
        <source>the first place that holds them</source>
        <translation>el primer lugar donde quepan</translation>
    </message>
    <message>
        <source>T&amp;est</source>
        <translation>&amp;Verificar</translation>
    </message>
    <message>
        <source>S&amp;ubmit…</source>
        <translation>&amp;Enviar…</translation>
    </message>
    <message>
        <source>Loo&amp;k for it</source>
        <translation>&amp;Buscarlo</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin verificar</translation>
    </message>
    <message>
        <source>Test asks Slurm whether it would take this script, and queues nothing.</source>
        <translation>Verificar pregunta a Slurm si aceptaría este script, sin poner nada en cola.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Aceptado</translation>
    </message>
    <message>
        <source>Slurm would take this script.</source>
        <translation>Slurm aceptaría este script.</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Submit %1? It will run in %2.</source>
        <translation>¿Enviar %1? Se ejecutará en %2.</translation>
    </message>
    <message>
        <source>Submitting</source>
        <translation>Enviando</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>En duda</translation>
    </message>
    <message>
        <source>The job may be in the queue all the same, so look for it before submitting again.</source>
        <translation>Aun así, el trabajo puede estar en la cola: búscalo antes de volver a enviarlo.</translation>
    </message>
    <message>
        <source>Not submitted</source>
        <translation>No enviado</translation>
    </message>
    <message>
        <source>Slurm has no such job, so you can submit it again.</source>
        <translation>Slurm no tiene ese trabajo, así que puedes volver a enviarlo.</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Trabajo %1</translation>
    </message>
    <message>
        <source>Submitted.</source>
        <translation>Enviado.</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>Trabajo %1: %2</translation>
    </message>
    <message>
        <source>or type a job&apos;s id</source>
        <translation>o escribe un ID de trabajo</translation>
    </message>
    <message>
        <source>&amp;Correct the script</source>
        <translation>Co&amp;rregir el script</translation>
    </message>
    <message>
        <source>Learn from a past job</source>
        <translation>Aprender de un trabajo anterior</translation>
    </message>
    <message>
        <source>Your jobs of the last two weeks</source>
        <translation>Tus trabajos de las últimas dos semanas</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>A job&apos;s id</source>
        <translation>ID de un trabajo</translation>
    </message>
    <message>
        <source>Press Enter to look it up.</source>
        <translation>Pulsa Enter para buscarlo.</translation>
    </message>
    <message>
        <source>None of your jobs has run in the last two weeks.</source>
        <translation>Ninguno de tus trabajos se ejecutó en las últimas dos semanas.</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Solicitado</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Usado</translation>
    </message>
    <message>
        <source>Use (70–90% is well sized)</source>
        <translation>Uso (lo ideal es 70–90%)</translation>
    </message>
    <message>
        <source>Its script is no longer to be had, so these figures go into the plan that is open.</source>
        <translation>Su script ya no está disponible, así que estas cifras van al plan abierto.</translation>
    </message>
    <message>
        <source>The corrected script asks for what it used, with headroom. Step 3 shows the figures.</source>
        <translation>El script corregido pide lo que usó, con margen. El paso 3 muestra las cifras.</translation>
    </message>
    <message>
        <source>The command failed, so its figures are not used. Its output may say why.</source>
        <translation>El comando falló, así que no se usan sus cifras. Su salida puede decir por qué.</translation>
    </message>
    <message>
        <source>Stopped. The plan now has its peaks, but not the time that a full run takes.</source>
        <translation>Detenido. El plan ya tiene sus picos, pero no el tiempo de una ejecución completa.</translation>
    </message>
    <message>
        <source>The plan has its figures as the least that it needs.</source>
        <translation>El plan toma sus cifras como lo mínimo que necesita.</translation>
    </message>
    <message>
        <source>Finished. The plan now has its peaks. If that was a part of the work, scale it on the page.</source>
        <translation>Terminado. El plan ya tiene sus picos. Si fue solo una parte de la carga, escálala en la página.</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>La salida del programa</translation>
    </message>
    <message>
        <source>The program&apos;s output will show here.</source>
        <translation>La salida del programa aparecerá aquí.</translation>
    </message>
    <message>
        <source>Type the command to run.</source>
        <translation>Escribe el comando que quieres ejecutar.</translation>
    </message>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>No existe la carpeta “%1”.</translation>
    </message>
    <message>
        <source>jobfit-cli does the measuring, and is not installed beside jobfit.</source>
        <translation>jobfit-cli hace la medición, y no está instalado junto a jobfit.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>e.g. 4</source>
        <translation>p. ej., 4</translation>
    </message>
    <message>
        <source>If top shows 400%, that is 4. With too few, the job crawls and a GPU sits idle.</source>
        <translation>Si top muestra 400%, son 4. Si faltan, el trabajo va lento y la GPU espera.</translation>
    </message>
    <message>
        <source>e.g. 12 GB, or 0</source>
        <translation>p. ej., 12 GB o 0</translation>
    </message>
    <message>
        <source>As nvidia-smi shows it. Too little ends in “CUDA out of memory”.</source>
        <translation>Según nvidia-smi. Si falta, acaba en “CUDA out of memory”.</translation>
    </message>
    <message>
        <source>e.g. 16 GB</source>
        <translation>p. ej., 16 GB</translation>
    </message>
    <message>
        <source>With too little, the job is killed with no error message.</source>
        <translation>Si falta, el trabajo se aborta sin mensaje de error.</translation>
    </message>
    <message>
        <source>e.g. 50 GB</source>
        <translation>p. ej., 50 GB</translation>
    </message>
    <message>
        <source>All its files. With too little, the last checkpoint fails to save.</source>
        <translation>Todos sus archivos. Si falta, no se guarda el último punto de control.</translation>
    </message>
    <message>
        <source>e.g. 1h30m</source>
        <translation>p. ej., 1h30m</translation>
    </message>
    <message>
        <source>For the full run. Slurm stops the job when its time is up.</source>
        <translation>De la ejecución completa. Al agotarse, Slurm detiene el trabajo.</translation>
    </message>
    <message>
        <source>&amp;Measure a trial run…</source>
        <translation>&amp;Medir una prueba…</translation>
    </message>
    <message>
        <source>e.g. 10 GB</source>
        <translation>p. ej., 10 GB</translation>
    </message>
    <message>
        <source>Environment, caches</source>
        <translation>Entorno, cachés</translation>
    </message>
    <message>
        <source>Temporary files</source>
        <translation>Temporales</translation>
    </message>
    <message>
        <source>Results, logs</source>
        <translation>Resultados, registros</translation>
    </message>
    <message>
        <source>One checkpoint</source>
        <translation>Un punto de control</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Puntos de control</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>lo habitual</translation>
    </message>
    <message>
        <source>The sum is used while Storage, above, is empty.</source>
        <translation>Se usa la suma mientras Disco, arriba, esté vacío.</translation>
    </message>
    <message>
        <source>Add up the storage</source>
        <translation>Sumar el almacenamiento</translation>
    </message>
    <message>
        <source>That was a trial: scale it to the full run</source>
        <translation>Fue una prueba: escalarla a la ejecución completa</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminó</translation>
    </message>
    <message>
        <source>Ran out of GPU memory</source>
        <translation>Agotó la memoria de GPU</translation>
    </message>
    <message>
        <source>Ran out of RAM</source>
        <translation>Agotó la RAM</translation>
    </message>
    <message>
        <source>Ran out of storage</source>
        <translation>Agotó el disco</translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>Agotó el tiempo</translation>
    </message>
    <message>
        <source>Stopped for another reason</source>
        <translation>Se detuvo por otro motivo</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>La ejecución</translation>
    </message>
    <message>
        <source>A run that ended early shows only the least that the job needs.</source>
        <translation>Una ejecución interrumpida solo muestra lo mínimo que necesita el trabajo.</translation>
    </message>
    <message>
        <source>It used a smaller batch than the full run will</source>
        <translation>Usó un lote menor que el de la ejecución completa</translation>
    </message>
    <message>
        <source>The typed peaks are from a run that failed, or used a smaller batch</source>
        <translation>Los picos escritos son de una ejecución fallida o con un lote menor</translation>
    </message>
    <message>
        <source>What does it use at its peak?</source>
        <translation>¿Cuánto usa en su pico?</translation>
    </message>
    <message>
        <source>Keep the recipe&apos;s figures, or improve them from a run. Headroom comes next.</source>
        <translation>Conserva las cifras de la receta, o mejóralas con una ejecución. El margen va después.</translation>
    </message>
    <message>
        <source>Measure a small trial, bring a past run&apos;s output, or type the figures. Headroom comes next.</source>
        <translation>Mide una prueba pequeña, trae la salida de una ejecución o escribe las cifras. El margen va después.</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>Rean&amp;udar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>A plan was left unsaved at %1.</source>
        <translation>Un plan quedó sin guardar el %1.</translation>
    </message>
    <message>
        <source>“%1” was left unsaved at %2.</source>
        <translation>“%1” quedó sin guardar el %2.</translation>
    </message>
    <message>
        <source>The worksheet</source>
        <translation>La ficha</translation>
    </message>
    <message>
        <source>&amp;Learn from it…</source>
        <translation>Apre&amp;nder de él…</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Fix all…</source>
        <translation>Corregir &amp;todo…</translation>
    </message>
    <message>
        <source>C&amp;hanges…</source>
        <translation>Ca&amp;mbios…</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Worksheet as &amp;PDF…</source>
        <translation>Ficha en PD&amp;F…</translation>
    </message>
    <message>
        <source>Worksheet as &amp;Markdown…</source>
        <translation>Ficha en Mar&amp;kdown…</translation>
    </message>
    <message>
        <source>Script as &amp;HTML…</source>
        <translation>Script en &amp;HTML…</translation>
    </message>
    <message>
        <source>It has errors, so it may be refused or never start.</source>
        <translation>Tiene errores, así que puede ser rechazado o no empezar nunca.</translation>
    </message>
    <message>
        <source>&amp;Save worksheet…</source>
        <translation>&amp;Guardar ficha…</translation>
    </message>
    <message>
        <source>&amp;Save script…</source>
        <translation>&amp;Guardar script…</translation>
    </message>
    <message>
        <source>Your worksheet</source>
        <translation>Tu ficha</translation>
    </message>
    <message>
        <source>For a script, pick a cluster on the first step.</source>
        <translation>Para obtener un script, elige un clúster en el primer paso.</translation>
    </message>
    <message>
        <source>No script yet</source>
        <translation>Aún no hay script</translation>
    </message>
    <message>
        <source>Slurm would refuse this job. Put the errors right, here or on an earlier step.</source>
        <translation>Slurm rechazaría este trabajo. Corrige los errores, aquí o en un paso anterior.</translation>
    </message>
    <message>
        <source>No mistake found in your script</source>
        <translation>No se hallaron errores en tu script</translation>
    </message>
    <message>
        <source>Your script has mistakes</source>
        <translation>Tu script tiene errores</translation>
    </message>
    <message>
        <source>Checked against %1; step 1 picks another. Step 3 resizes it.</source>
        <translation>Comprobado para %1; el paso 1 elige otro. El paso 3 lo redimensiona.</translation>
    </message>
    <message>
        <source>Checked by the general rules. Step 1 picks a cluster, and step 3 resizes it.</source>
        <translation>Comprobado con las reglas generales. El paso 1 elige un clúster y el 3 lo redimensiona.</translation>
    </message>
    <message>
        <source>Your script, edited</source>
        <translation>Tu script, editado</translation>
    </message>
    <message>
        <source>Your script</source>
        <translation>Tu script</translation>
    </message>
    <message>
        <source>Edit it here if you like, and save it. The commands below it run it.</source>
        <translation>Edítalo aquí si quieres, y guárdalo. Los comandos de abajo lo ejecutan.</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ap&amp;licar</translation>
    </message>
    <message>
        <source>Changes since it was opened</source>
        <translation>Cambios desde que se abrió</translation>
    </message>
    <message>
        <source>Your edits</source>
        <translation>Tus cambios</translation>
    </message>
    <message>
        <source>&amp;Drop my edits</source>
        <translation>&amp;Descartar mis cambios</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>There is no script to save until the errors are put right.</source>
        <translation>No hay script que guardar hasta que se corrijan los errores.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Más ajustes</translation>
    </message>
    <message>
        <source>a name, or a size like 7B</source>
        <translation>nombre, o tamaño como 7B</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>config.json…</source>
        <translation>config.json…</translation>
    </message>
    <message>
        <source>Open a model&apos;s config.json</source>
        <translation>Abrir el config.json de un modelo</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message numerus="yes">
        <source>Show %n error(s)</source>
        <translation>
            <numerusform>Ver %n error</numerusform>
            <numerusform>Ver %n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n warning(s)</source>
        <translation>
            <numerusform>Ver %n aviso</numerusform>
            <numerusform>Ver %n avisos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n suggestion(s)</source>
        <translation>
            <numerusform>Ver %n sugerencia</numerusform>
            <numerusform>Ver %n sugerencias</numerusform>
        </translation>
    </message>
    <message>
        <source>On &amp;this computer</source>
        <translation>En es&amp;te equipo</translation>
    </message>
    <message>
        <source>On the c&amp;luster</source>
        <translation>En el c&amp;lúster</translation>
    </message>
    <message>
        <source>Measure a trial run</source>
        <translation>Medir una prueba</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>e.g. 15 min</source>
        <translation>p. ej., 15 min</translation>
    </message>
    <message>
        <source>It uses a GPU</source>
        <translation>Usa una GPU</translation>
    </message>
    <message>
        <source>For at most</source>
        <translation>Como máximo</translation>
    </message>
    <message>
        <source>The trial&apos;s script</source>
        <translation>El script de la prueba</translation>
    </message>
    <message>
        <source>This is a login node, which everyone shares. Run anything heavy on the cluster.</source>
        <translation>Este es un nodo de acceso, que todos comparten. Ejecuta lo pesado en el clúster.</translation>
    </message>
    <message>
        <source>Give it a small part of the work, at the full batch size. Step 6 starts from these answers.</source>
        <translation>Dale una parte pequeña de la carga, con el lote completo. El paso 6 parte de estas respuestas.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>Its measurements come back to step 3 by themselves. Or take a node:</source>
        <translation>Sus mediciones llegan solas al paso 3. O toma un nodo:</translation>
    </message>
    <message>
        <source>Submit it, then open the .jobfit file that it leaves, or its log, on step 3.</source>
        <translation>Envíalo y luego abre en el paso 3 el archivo .jobfit que deja, o su registro.</translation>
    </message>
    <message>
        <source>Or take a node, and there type: srun jobfit-cli measure -- COMMAND</source>
        <translation>O toma un nodo y escribe allí: srun jobfit-cli measure -- COMANDO</translation>
    </message>
    <message>
        <source>The plan has another command now. To use the trial, open its .jobfit file in %1.</source>
        <translation>El plan tiene ahora otro comando. Para usar la prueba, abre su archivo .jobfit en %1.</translation>
    </message>
    <message>
        <source>Its measurements are on step 3.</source>
        <translation>Sus mediciones están en el paso 3.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The storage grows with the samples</source>
        <translation>El almacenamiento crece con las muestras</translation>
    </message>
    <message>
        <source>Leave empty what was as in the full run. Trials of two sizes tell start-up from the cost of each sample, and whether RAM grows.</source>
        <translation>Deja vacío lo que fue igual que en la ejecución completa. Con pruebas de dos tamaños se separa el arranque del costo por muestra, y se ve si la RAM crece.</translation>
    </message>
    <message>
        <source>not said</source>
        <translation>sin indicar</translation>
    </message>
    <message>
        <source>The full run</source>
        <translation>Ejecución completa</translation>
    </message>
    <message>
        <source>The typed peaks</source>
        <translation>Picos escritos</translation>
    </message>
    <message>
        <source>What will it run?</source>
        <translation>¿Qué va a ejecutar?</translation>
    </message>
    <message>
        <source>Pick the nearest kind of work for a first estimate. Every question has a default.</source>
        <translation>Elige la carga más parecida para una primera estimación. Todo tiene un valor por defecto.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>GPUs a node</source>
        <translation>GPU por nodo</translation>
    </message>
    <message>
        <source>one if needed</source>
        <translation>una si hace falta</translation>
    </message>
    <message>
        <source>A second GPU sits idle unless the code is written for it.</source>
        <translation>Una segunda GPU queda inactiva si el código no está escrito para usarla.</translation>
    </message>
    <message>
        <source>One model is spread over them</source>
        <translation>Un modelo se reparte entre ellas</translation>
    </message>
    <message>
        <source>Only then does their memory add up. Give the peak of each GPU.</source>
        <translation>Solo entonces se suma su memoria. Indica el pico de cada GPU.</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Workers</translation>
    </message>
    <message>
        <source>as many as fit</source>
        <translation>los que quepan</translation>
    </message>
    <message>
        <source>A fixed number of threads or workers gets no extra cores.</source>
        <translation>Un número fijo de hilos o workers no recibe núcleos extra.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Separate copies of the program that run side by side, such as MPI ranks.</source>
        <translation>Copias separadas del programa que se ejecutan a la vez, como los procesos MPI.</translation>
    </message>
    <message>
        <source>Independent inputs run as an array of small jobs. Give the peaks of one.</source>
        <translation>Las entradas independientes van en un array de trabajos pequeños. Indica los picos de uno.</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>A la vez</translation>
    </message>
    <message>
        <source>The program resumes from checkpoints</source>
        <translation>El programa se reanuda desde puntos de control</translation>
    </message>
    <message>
        <source>Then a job that is over the time limit can run in segments.</source>
        <translation>Así, un trabajo que supere el límite de tiempo puede ejecutarse en segmentos.</translation>
    </message>
    <message>
        <source>Several GPUs, MPI, many inputs or checkpoints</source>
        <translation>Varias GPU, MPI, muchas entradas o puntos de control</translation>
    </message>
    <message>
        <source>That workload is left out until its file is mended.</source>
        <translation>Esa carga de trabajo se omite hasta que se corrija su archivo.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>The lines that go, marked -, and those that come, marked +</source>
        <translation>Las líneas que se quitan, marcadas con -, y las que se agregan, con +</translation>
    </message>
    <message>
        <source>From line %1</source>
        <translation>Desde la línea %1</translation>
    </message>
    <message>
        <source>Every line gets a Unix line end.</source>
        <translation>Todas las líneas pasan a tener final de línea de Unix.</translation>
    </message>
    <message>
        <source>First estimate</source>
        <translation>Primera estimación</translation>
    </message>
    <message>
        <source>Not used: the next step has a better figure.</source>
        <translation>No se usa: el paso siguiente tiene una cifra mejor.</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Aproximado</translation>
    </message>
    <message>
        <source>%1 (%2 changed)</source>
        <translation>%1 (cambios: %2)</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Medir…</translation>
    </message>
    <message>
        <source>Measure a folder</source>
        <translation>Medir una carpeta</translation>
    </message>
    <message>
        <source>Stop (%1 so far)</source>
        <translation>Detener (lleva %1)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Use over time</source>
        <translation>Uso en el tiempo</translation>
    </message>
    <message>
        <source>none seen</source>
        <translation>no detectado</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>pico %1</translation>
    </message>
    <message>
        <source>What the GPU memory is made of</source>
        <translation>De qué se compone la memoria de GPU</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Your request will show here.</source>
        <translation>Tu solicitud aparecerá aquí.</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1 (+%2)</translation>
    </message>
    <message>
        <source>Chart of the tiers; the table has the same figures</source>
        <translation>Gráfico de los tipos de nodo; la tabla tiene las mismas cifras</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Exceso</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>necesita %1</translation>
    </message>
    <message>
        <source>%1: %2 for the full run</source>
        <translation>%1: %2 para la ejecución completa</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 muestras</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Picos</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>Save &amp;plan…</source>
        <translation>Guardar &amp;plan…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Only the line ends change.</source>
        <translation>Solo cambian los finales de línea.</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>No se encontró nada.</translation>
    </message>
    <message>
        <source>Nothing found. With --cluster, its limits are checked too.</source>
        <translation>No se encontró nada. Con --cluster, también se comprueban sus límites.</translation>
    </message>
    <message>
        <source>Finds what will go wrong with an sbatch script, without running it.</source>
        <translation>Detecta qué fallará en un script de sbatch, sin ejecutarlo.</translation>
    </message>
    <message>
        <source>The script.</source>
        <translation>El script.</translation>
    </message>
    <message>
        <source>Check it against this cluster too.</source>
        <translation>Lo comprueba también para este clúster.</translation>
    </message>
    <message>
        <source>Print it with every fix that takes no decision.</source>
        <translation>Lo muestra con todas las correcciones que no exigen decidir.</translation>
    </message>
    <message>
        <source>Write the fixed script to a file, which may be the same one.</source>
        <translation>Escribe el script corregido en un archivo, que puede ser el mismo.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Muestra JSON.</translation>
    </message>
    <message>
        <source>Name the script to check.</source>
        <translation>Indica el script que quieres comprobar.</translation>
    </message>
    <message>
        <source>-o writes the fixed script, so it needs --fix.</source>
        <translation>-o escribe el script corregido, así que requiere --fix.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Lists the clusters, or shows one&apos;s tiers and limits.</source>
        <translation>Lista los clústeres, o muestra los tipos de nodo y los límites de uno.</translation>
    </message>
    <message>
        <source>A profile&apos;s name or file, a file of Slurm&apos;s output, or detect.</source>
        <translation>El nombre o archivo de un perfil, un archivo con la salida de Slurm, o detect.</translation>
    </message>
    <message>
        <source>Write its profile, to start your own from.</source>
        <translation>Escribe su perfil, como base para el tuyo.</translation>
    </message>
    <message>
        <source>Say what size a tier&apos;s cards are, where Slurm does not. It is remembered.</source>
        <translation>Indica el tamaño de las tarjetas de un tipo de nodo, si Slurm no lo dice. Se recordará.</translation>
    </message>
    <message>
        <source>Name the cluster whose profile is to be written.</source>
        <translation>Indica el clúster cuyo perfil quieres escribir.</translation>
    </message>
    <message>
        <source>--%1 would overwrite %2, which this call also uses.</source>
        <translation>--%1 sobrescribiría %2, que esta llamada también usa.</translation>
    </message>
    <message>
        <source>Slurm does not tell the size of the cards of %1. Give it once with: %2</source>
        <translation>Slurm no informa del tamaño de las tarjetas de %1. Indícalo una vez con: %2</translation>
    </message>
    <message>
        <source>Choice: %1</source>
        <translation>Opción: %1</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>“%1” was not expected. Put a value that has spaces in quotes.</source>
        <translation>No se esperaba “%1”. Pon entre comillas los valores con espacios.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>Give --%1 once, or once for each --from.</source>
        <translation>Indica --%1 una vez, o una vez por cada --from.</translation>
    </message>
    <message>
        <source>Ask Slurm what this job used.</source>
        <translation>Consulta a Slurm qué usó este trabajo.</translation>
    </message>
    <message>
        <source>Use only the jobs or steps whose name has this in it.</source>
        <translation>Usa solo los trabajos o pasos cuyo nombre contenga esto.</translation>
    </message>
    <message>
        <source>Take the peaks from a log or a tool&apos;s output; - is standard input.</source>
        <translation>Toma los picos de un registro o de la salida de una herramienta; - es la entrada estándar.</translation>
    </message>
    <message>
        <source>The samples of the trial; once for each --from if they differ.</source>
        <translation>Las muestras de la prueba; una vez por cada --from si difieren.</translation>
    </message>
    <message>
        <source>The trial&apos;s epochs.</source>
        <translation>Las épocas de la prueba.</translation>
    </message>
    <message>
        <source>The trial&apos;s batch size.</source>
        <translation>El lote de la prueba.</translation>
    </message>
    <message>
        <source>The trial&apos;s card, by its id in the catalogue.</source>
        <translation>La tarjeta de la prueba, por su ID en el catálogo.</translation>
    </message>
    <message>
        <source>The samples of the full run, unless the workload says.</source>
        <translation>Las muestras de la ejecución completa, si la carga de trabajo no las indica.</translation>
    </message>
    <message>
        <source>The full run&apos;s epochs.</source>
        <translation>Las épocas de la ejecución completa.</translation>
    </message>
    <message>
        <source>The full run&apos;s batch size.</source>
        <translation>El lote de la ejecución completa.</translation>
    </message>
    <message>
        <source>The trial&apos;s storage does not grow with the samples.</source>
        <translation>El almacenamiento de la prueba no crece con las muestras.</translation>
    </message>
    <message>
        <source>size a job and print its sbatch script</source>
        <translation>dimensiona un trabajo y muestra su script de sbatch</translation>
    </message>
    <message>
        <source>find what will go wrong with a script, and fix it</source>
        <translation>detecta qué fallará en un script, y lo corrige</translation>
    </message>
    <message>
        <source>find what a run used, in its log or a tool&apos;s output</source>
        <translation>averigua qué usó una ejecución, en su registro u otra salida</translation>
    </message>
    <message>
        <source>run a command, and record what it uses</source>
        <translation>ejecuta un comando y registra lo que usa</translation>
    </message>
    <message>
        <source>list the clusters, or show one&apos;s tiers and limits</source>
        <translation>lista los clústeres, o muestra los tipos y límites de uno</translation>
    </message>
    <message>
        <source>list the workloads, or show one&apos;s settings</source>
        <translation>lista las cargas de trabajo, o muestra los ajustes de una</translation>
    </message>
    <message>
        <source>Usage: jobfit-cli VERB [options]</source>
        <translation>Uso: jobfit-cli VERBO [opciones]</translation>
    </message>
    <message>
        <source>jobfit-cli VERB --help lists a verb&apos;s options.</source>
        <translation>jobfit-cli VERBO --help lista las opciones de un verbo.</translation>
    </message>
    <message>
        <source>Name a verb.</source>
        <translation>Indica un verbo.</translation>
    </message>
    <message>
        <source>There is no verb “%1”.</source>
        <translation>No existe el verbo “%1”.</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>No se puede escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>Name the command to measure, as in: jobfit-cli measure -- python train.py</source>
        <translation>Indica el comando que quieres medir, así: jobfit-cli measure -- python train.py</translation>
    </message>
    <message>
        <source>The record needs a file: standard output is the command&apos;s.</source>
        <translation>El registro necesita un archivo: la salida estándar es la del comando.</translation>
    </message>
    <message>
        <source>Next: jobfit %1, or jobfit-cli plan --cluster NAME --from %1</source>
        <translation>Después: jobfit %1, o jobfit-cli plan --cluster NOMBRE --from %1</translation>
    </message>
    <message>
        <source>Runs a command, and records what all its processes use.</source>
        <translation>Ejecuta un comando y registra lo que usan todos sus procesos.</translation>
    </message>
    <message>
        <source>The program and its arguments.</source>
        <translation>El programa y sus argumentos.</translation>
    </message>
    <message>
        <source>Where the record goes; a new file here unless given.</source>
        <translation>Dónde va el registro; por defecto, un archivo nuevo aquí.</translation>
    </message>
    <message>
        <source>A folder whose growth counts as storage.</source>
        <translation>Una carpeta cuyo crecimiento cuenta como almacenamiento.</translation>
    </message>
    <message>
        <source>End the command after this long.</source>
        <translation>Termina el comando pasado este tiempo.</translation>
    </message>
    <message>
        <source>Under srun: one record of all the tasks on each node, as FILE.0, FILE.1 and so on.</source>
        <translation>Con srun: un registro de todas las tareas de cada nodo, como ARCHIVO.0, ARCHIVO.1, etc.</translation>
    </message>
    <message>
        <source>However the run ends, leave none of its processes behind.</source>
        <translation>Termine como termine la ejecución, no deja vivo ninguno de sus procesos.</translation>
    </message>
    <message>
        <source>There is no program “%1” to run. For a line of shell, use: bash -c &apos;LINE&apos;</source>
        <translation>No hay ningún programa “%1” que ejecutar. Para una línea de shell, usa: bash -c &apos;LÍNEA&apos;</translation>
    </message>
    <message>
        <source>A script needs a cluster. Name one with --cluster; jobfit-cli cluster lists them.</source>
        <translation>Un script necesita un clúster. Indica uno con --cluster; jobfit-cli cluster los lista.</translation>
    </message>
    <message>
        <source>script</source>
        <translation>script</translation>
    </message>
    <message>
        <source>For a script, name a cluster with --cluster; jobfit-cli cluster lists them.</source>
        <translation>Para obtener un script, indica un clúster con --cluster; jobfit-cli cluster los lista.</translation>
    </message>
    <message>
        <source>Sizes a job from its peaks, and prints its sbatch script.</source>
        <translation>Dimensiona un trabajo a partir de sus picos y muestra su script de sbatch.</translation>
    </message>
    <message>
        <source>A saved plan to start from, or a script to resize.</source>
        <translation>Un plan guardado del que partir, o un script que redimensionar.</translation>
    </message>
    <message>
        <source>Save the plan.</source>
        <translation>Guarda el plan.</translation>
    </message>
    <message>
        <source>Write the worksheet, as Markdown.</source>
        <translation>Escribe la ficha, en Markdown.</translation>
    </message>
    <message>
        <source>Write the script to a file.</source>
        <translation>Escribe el script en un archivo.</translation>
    </message>
    <message>
        <source>Print JSON in place of the script.</source>
        <translation>Muestra JSON en lugar del script.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1” no está entre: %2.</translation>
    </message>
    <message>
        <source>Write it as KEY=VALUE.</source>
        <translation>Escríbelo como CLAVE=VALOR.</translation>
    </message>
    <message>
        <source>If the list is on the cluster, give its length with --array.</source>
        <translation>Si la lista está en el clúster, indica su longitud con --array.</translation>
    </message>
    <message>
        <source>A setting of the workload.</source>
        <translation>Un ajuste de la carga de trabajo.</translation>
    </message>
    <message>
        <source>Peak cores in use.</source>
        <translation>Pico de núcleos en uso.</translation>
    </message>
    <message>
        <source>Peak memory on each GPU; 0 for a CPU job.</source>
        <translation>Pico de memoria en cada GPU; 0 para un trabajo de CPU.</translation>
    </message>
    <message>
        <source>Peak RAM on a node.</source>
        <translation>Pico de RAM en un nodo.</translation>
    </message>
    <message>
        <source>Peak storage.</source>
        <translation>Pico de almacenamiento.</translation>
    </message>
    <message>
        <source>Storage by item: inputs, caches, temporary, outputs, checkpoint, or kept=N.</source>
        <translation>Almacenamiento desglosado: inputs, caches, temporary, outputs, checkpoint o kept=N.</translation>
    </message>
    <message>
        <source>How long the full run takes.</source>
        <translation>Cuánto tarda la ejecución completa.</translation>
    </message>
    <message>
        <source>The peaks are from a run that ended early: vram, ram, storage, time or other.</source>
        <translation>Los picos son de una ejecución interrumpida: vram, ram, storage, time u other.</translation>
    </message>
    <message>
        <source>The peaks are from a run with a smaller batch.</source>
        <translation>Los picos son de una ejecución con un lote menor.</translation>
    </message>
    <message>
        <source>Headroom, 20 unless given. ram=30 sets one resource&apos;s.</source>
        <translation>Margen; por defecto, 20. ram=30 fija el de un recurso.</translation>
    </message>
    <message>
        <source>GPUs on each node.</source>
        <translation>GPU en cada nodo.</translation>
    </message>
    <message>
        <source>The code uses every GPU asked for.</source>
        <translation>El código usa todas las GPU solicitadas.</translation>
    </message>
    <message>
        <source>One model is spread over the GPUs.</source>
        <translation>Un modelo se reparte entre las GPU.</translation>
    </message>
    <message>
        <source>Processes for srun to start, such as MPI ranks.</source>
        <translation>Procesos que debe iniciar srun, como los de MPI.</translation>
    </message>
    <message>
        <source>A fixed number of threads or workers in each task.</source>
        <translation>Un número fijo de hilos o workers en cada tarea.</translation>
    </message>
    <message>
        <source>Nodes; as few as hold the tasks unless given.</source>
        <translation>Nodos; por defecto, los mínimos donde quepan las tareas.</translation>
    </message>
    <message>
        <source>Independent inputs, run as an array.</source>
        <translation>Entradas independientes, ejecutadas como un array.</translation>
    </message>
    <message>
        <source>The array&apos;s first number; 0 unless given.</source>
        <translation>El primer número del array; por defecto, 0.</translation>
    </message>
    <message>
        <source>An array over this file&apos;s lines. A task finds its own in $JOB_ITEM.</source>
        <translation>Un array sobre las líneas de este archivo. Cada tarea tiene la suya en $JOB_ITEM.</translation>
    </message>
    <message>
        <source>Array tasks at once.</source>
        <translation>Tareas del array a la vez.</translation>
    </message>
    <message>
        <source>The program resumes from checkpoints, so it may run in segments.</source>
        <translation>El programa se reanuda desde puntos de control, así que puede ejecutarse en segmentos.</translation>
    </message>
    <message>
        <source>Write a short trial, to find the real peaks.</source>
        <translation>Escribe una prueba corta, para hallar los picos reales.</translation>
    </message>
    <message>
        <source>Turn a saved trial back into the full run.</source>
        <translation>Vuelve a convertir una prueba guardada en la ejecución completa.</translation>
    </message>
    <message>
        <source>A tier, or auto for the recommended one.</source>
        <translation>Un tipo de nodo, o auto para el recomendado.</translation>
    </message>
    <message>
        <source>Where the files go: a place of the cluster, local, or auto.</source>
        <translation>Dónde van los archivos: un lugar del clúster, local o auto.</translation>
    </message>
    <message>
        <source>Your software is built for amd cards or arm nodes too.</source>
        <translation>Tu software también está compilado para tarjetas amd o nodos arm.</translation>
    </message>
    <message>
        <source>The job&apos;s name.</source>
        <translation>El nombre del trabajo.</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>La cuenta a la que se carga el uso.</translation>
    </message>
    <message>
        <source>A partition, in place of the usual one.</source>
        <translation>Una partición, en lugar de la habitual.</translation>
    </message>
    <message>
        <source>A quality of service.</source>
        <translation>Una calidad de servicio.</translation>
    </message>
    <message>
        <source>Have the script record its own peaks.</source>
        <translation>Hace que el script registre sus propios picos.</translation>
    </message>
    <message>
        <source>Where jobfit-cli is on the cluster, if not on the path.</source>
        <translation>Dónde está jobfit-cli en el clúster, si no está en el PATH.</translation>
    </message>
    <message>
        <source>Whom to tell when the job ends.</source>
        <translation>A quién avisar cuando termine el trabajo.</translation>
    </message>
    <message>
        <source>A module to load.</source>
        <translation>Un módulo que cargar.</translation>
    </message>
    <message>
        <source>conda=NAME, venv=FOLDER, uv=FOLDER or apptainer=IMAGE.</source>
        <translation>conda=NOMBRE, venv=CARPETA, uv=CARPETA o apptainer=IMAGEN.</translation>
    </message>
    <message>
        <source>Where downloaded models and packages go.</source>
        <translation>Dónde van los modelos y paquetes descargados.</translation>
    </message>
    <message>
        <source>Start a Python command with torchrun, once for each GPU.</source>
        <translation>Inicia un comando de Python con torchrun, una vez por GPU.</translation>
    </message>
    <message>
        <source>Start it once, even for training.</source>
        <translation>Lo inicia una sola vez, incluso para entrenar.</translation>
    </message>
    <message>
        <source>Write the script afresh, without the plan&apos;s edits to it.</source>
        <translation>Escribe el script de nuevo, sin las ediciones guardadas en el plan.</translation>
    </message>
    <message>
        <source>Shell lines to run before the command.</source>
        <translation>Líneas de shell que ejecutar antes del comando.</translation>
    </message>
    <message>
        <source>What the job runs.</source>
        <translation>Lo que ejecuta el trabajo.</translation>
    </message>
    <message>
        <source>The folder to run in, on the cluster.</source>
        <translation>La carpeta en la que ejecutar, en el clúster.</translation>
    </message>
    <message>
        <source>The inputs, which the command finds at $JOB_INPUT.</source>
        <translation>Las entradas, que el comando encuentra en $JOB_INPUT.</translation>
    </message>
    <message>
        <source>Where $JOB_OUTPUT ends up.</source>
        <translation>El destino de $JOB_OUTPUT.</translation>
    </message>
    <message>
        <source>A profile&apos;s name or file, a file of Slurm&apos;s output, or detect. With none, the result is the worksheet.</source>
        <translation>El nombre o archivo de un perfil, un archivo con la salida de Slurm, o detect. Si se omite, el resultado es la ficha.</translation>
    </message>
    <message>
        <source>A recipe; custom unless given.</source>
        <translation>Una receta; por defecto, custom.</translation>
    </message>
    <message>
        <source>Finds what a run used, in a job&apos;s log or a tool&apos;s output.</source>
        <translation>Averigua qué usó una ejecución, en el registro de un trabajo o la salida de una herramienta.</translation>
    </message>
    <message>
        <source>Any number of files; - is standard input.</source>
        <translation>Cualquier número de archivos; - es la entrada estándar.</translation>
    </message>
    <message>
        <source>Name a file to read, - for standard input, or a job with --job.</source>
        <translation>Indica un archivo que leer, - para la entrada estándar, o un trabajo con --job.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation>cualquiera de %1</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a size, or a folder to measure</source>
        <translation>un tamaño, o una carpeta que medir</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>un tamaño</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>un tiempo</translation>
    </message>
    <message>
        <source>a preset, a config.json or its folder, or a count like 7B</source>
        <translation>un modelo predefinido, un config.json o su carpeta, o una cantidad como 7B</translation>
    </message>
    <message>
        <source>a preset, or a count like 25M</source>
        <translation>un modelo predefinido, o una cantidad como 25M</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Independent inputs</source>
        <translation>Entradas independientes</translation>
    </message>
    <message>
        <source>more than one makes an array</source>
        <translation>más de una forma un array</translation>
    </message>
    <message>
        <source>Presets: %1</source>
        <translation>Predefinidos: %1</translation>
    </message>
    <message>
        <source>Lists the workloads, or shows one&apos;s settings.</source>
        <translation>Lista las cargas de trabajo, o muestra los ajustes de una.</translation>
    </message>
    <message>
        <source>A workload.</source>
        <translation>Una carga de trabajo.</translation>
    </message>
    <message>
        <source>jobfit cannot open a window (%1).
Log in with ssh -X, or start it in a VNC desktop.
In a terminal, jobfit-cli does the same work: try jobfit-cli plan --help.
</source>
        <translation>jobfit no puede abrir una ventana (%1).
Conéctate con ssh -X, o inícialo en un escritorio VNC.
En una terminal, jobfit-cli hace lo mismo: prueba jobfit-cli plan --help.
</translation>
    </message>
    <message>
        <source>Sizes a Slurm job and writes its sbatch script.</source>
        <translation>Dimensiona un trabajo de Slurm y escribe su script de sbatch.</translation>
    </message>
    <message>
        <source>A script to check, a plan, a cluster&apos;s description, or a log to take the peaks from.</source>
        <translation>Un script que comprobar, un plan, la descripción de un clúster o un registro del que tomar los picos.</translation>
    </message>
    <message>
        <source>The language changes at the next start, as this window is following a job.</source>
        <translation>El idioma cambiará en el próximo inicio, porque esta ventana está siguiendo un trabajo.</translation>
    </message>
    <message>
        <source>%1 (the default), %2</source>
        <translation>%1 (predeterminada), %2</translation>
    </message>
    <message>
        <source>As Slurm describes it, with the partitions and limits of the user who asked.</source>
        <translation>Según lo describe Slurm, con las particiones y los límites del usuario que consultó.</translation>
    </message>
    <message>
        <source>where its files fit</source>
        <translation>donde caben sus archivos</translation>
    </message>
    <message>
        <source>The time may be several times too high or too low.</source>
        <translation>El tiempo puede ser varias veces mayor o menor que el real.</translation>
    </message>
    <message>
        <source>A tier is one kind of node. The first that fits is recommended; click another to use it.</source>
        <translation>Se recomienda el primer tipo de nodo en el que cabe; haz clic en otro para usarlo.</translation>
    </message>
    <message>
        <source>Your script, corrected</source>
        <translation>Tu script, corregido</translation>
    </message>
    <message>
        <source>fewest that fit</source>
        <translation>los mínimos</translation>
    </message>
    <message>
        <source>Older versions of Slurm refuse “%1” as the value of %2.</source>
        <translation>Las versiones antiguas de Slurm rechazan “%1” como valor de %2.</translation>
    </message>
    <message>
        <source>The job asks for cores for each GPU, and for no GPU. Later versions of Slurm refuse that.</source>
        <translation>El trabajo pide núcleos por GPU, pero ninguna GPU. Las versiones recientes de Slurm lo rechazan.</translation>
    </message>
    <message>
        <source>Add --gres=gpu:1, or use --cpus-per-task.</source>
        <translation>Añade --gres=gpu:1 o usa --cpus-per-task.</translation>
    </message>
    <message>
        <source>It describes several clusters. Name one with sinfo -M.</source>
        <translation>Describe varios clústeres. Indica uno con sinfo -M.</translation>
    </message>
    <message>
        <source>seff gives one sum for all the nodes, so the fullest held at least its even share. Under mpirun it can be twice that.</source>
        <translation>seff da una sola suma para todos los nodos, así que el más lleno tenía al menos el promedio. Con mpirun puede ser el doble.</translation>
    </message>
    <message>
        <source>For each node&apos;s own, run: %1</source>
        <translation>Para ver la de cada nodo, ejecuta: %1</translation>
    </message>
    <message>
        <source>--time-min is longer than --time, so Slurm refuses the job.</source>
        <translation>--time-min es mayor que --time, así que Slurm rechaza el trabajo.</translation>
    </message>
    <message>
        <source>Where Slurm has no default way to start MPI, each rank would run alone.</source>
        <translation>Si Slurm no tiene una forma predeterminada de iniciar MPI, cada proceso correría solo.</translation>
    </message>
    <message>
        <source>srun answers TERM by killing its tasks, so Slurm passes it to them instead.</source>
        <translation>Ante TERM, srun mata sus tareas, así que es Slurm quien se lo envía a ellas.</translation>
    </message>
    <message>
        <source>A link into the local disk would lead nowhere, so its file takes its place.</source>
        <translation>Un enlace al disco local quedaría roto, así que se sustituye por su archivo.</translation>
    </message>
    <message>
        <source>The nodes are not told of each other, so each would train by itself.</source>
        <translation>Los nodos no saben unos de otros, así que cada uno entrenaría por su cuenta.</translation>
    </message>
    <message>
        <source>Write torchrun and the program, with no options for it. jobfit adds them.</source>
        <translation>Escribe torchrun y el programa, sin opciones para torchrun. jobfit las añade.</translation>
    </message>
    <message>
        <source>Each of the %1 tasks runs all of the command, so they write over each other&apos;s file.</source>
        <translation>Cada una de las %1 tareas ejecuta todo el comando, así que sobrescriben el archivo de las demás.</translation>
    </message>
    <message>
        <source>Put srun before the line that is for all tasks, or $SLURM_PROCID in the file&apos;s name.</source>
        <translation>Pon srun delante de la línea que es para todas las tareas, o $SLURM_PROCID en el nombre del archivo.</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>No se puede leer esta carpeta.</translation>
    </message>
    <message>
        <source>a name, or any path</source>
        <translation>un nombre o cualquier ruta</translation>
    </message>
    <message>
        <source>What the folder holds</source>
        <translation>Contenido de la carpeta</translation>
    </message>
    <message>
        <source>Waiting for the disk. You can type a path on another.</source>
        <translation>Esperando al disco. Puedes escribir una ruta de otro.</translation>
    </message>
    <message>
        <source>Only %1 are listed. Any other can be typed.</source>
        <translation>Solo se muestran %1. Cualquier otro se puede escribir.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>No existe el archivo “%1”.</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Plan saved</source>
        <translation>&amp;Plan guardado</translation>
    </message>
    <message>
        <source>%1 holds “%2”, and not only the number.</source>
        <translation>%1 contiene “%2”, y no solo el número.</translation>
    </message>
    <message>
        <source>a broken link cannot be followed</source>
        <translation>un enlace roto no se puede seguir</translation>
    </message>
    <message>
        <source>R would quit with an error at USR1.</source>
        <translation>R terminaría con un error al recibir USR1.</translation>
    </message>
    <message>
        <source>If %1 fails, a bare wait hides it, and the job shows as COMPLETED.</source>
        <translation>Si %1 falla, un wait sin argumentos lo oculta y el trabajo aparece como COMPLETED.</translation>
    </message>
    <message>
        <source>Wait for each process by its id.</source>
        <translation>Espera a cada proceso por su identificador.</translation>
    </message>
    <message>
        <source>%1 has no value on this computer. Give it one in the set-up lines: %2</source>
        <translation>%1 no tiene valor en este equipo. Dale uno en las líneas previas: %2</translation>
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
        <translation>El clúster de investigación biomédica. La partición determina la GPU, y los trabajos con GPU tienen su propia cuenta.</translation>
    </message>
    <message>
        <source>home</source>
        <translation>home</translation>
    </message>
    <message>
        <source>project space</source>
        <translation>espacio de proyecto</translation>
    </message>
    <message>
        <source>Its RAM is worked out from an older per-core figure.</source>
        <translation>Su RAM se calcula a partir de una cifra antigua por núcleo.</translation>
    </message>
    <message>
        <source>Staff advise against these cards for current machine-learning frameworks.</source>
        <translation>El personal desaconseja estas tarjetas para los frameworks actuales de aprendizaje automático.</translation>
    </message>
    <message>
        <source>Its cores and RAM are six times the partition&apos;s default for one GPU.</source>
        <translation>Sus núcleos y su RAM son seis veces lo que la partición da por defecto con una GPU.</translation>
    </message>
    <message>
        <source>Two of its six nodes are smaller, with 32 cores and 364 GB; Slurm picks one that fits.</source>
        <translation>Dos de sus seis nodos son menores, con 32 núcleos y 364 GB; Slurm elige uno que sirva.</translation>
    </message>
    <message>
        <source>Its modules are in /apps/eb/el9/2025a/aarch64/modules/all.</source>
        <translation>Sus módulos están en /apps/eb/el9/2025a/aarch64/modules/all.</translation>
    </message>
    <message>
        <source>Its RAM and its 60 h limit are not confirmed.</source>
        <translation>Su RAM y su límite de 60 h no están confirmados.</translation>
    </message>
    <message>
        <source>A project may use 24 GPUs at once.</source>
        <translation>Un proyecto puede usar 24 GPU a la vez.</translation>
    </message>
    <message>
        <source>The himem and epyc nodes are left out, because their hardware is not published.</source>
        <translation>Se omiten los nodos himem y epyc, porque su hardware no está publicado.</translation>
    </message>
    <message>
        <source>Georgia Tech PACE ICE</source>
        <translation>Georgia Tech PACE ICE</translation>
    </message>
    <message>
        <source>The instructional cluster. It needs no account and picks the partition by itself.</source>
        <translation>El clúster de docencia. No requiere cuenta y elige la partición por sí solo.</translation>
    </message>
    <message>
        <source>For teaching staff.</source>
        <translation>Para el personal docente.</translation>
    </message>
    <message>
        <source>pace-quota shows how much of it is free.</source>
        <translation>pace-quota muestra cuánto queda libre.</translation>
    </message>
    <message>
        <source>scratch</source>
        <translation>scratch</translation>
    </message>
    <message>
        <source>It holds a million files. Those idle for 120 days are deleted when the semester ends.</source>
        <translation>Admite un millón de archivos. Los que llevan 120 días sin uso se borran al final del semestre.</translation>
    </message>
    <message>
        <source>a course&apos;s shared directory</source>
        <translation>un directorio compartido del curso</translation>
    </message>
    <message>
        <source>Ask your instructor for its path and size.</source>
        <translation>Pregunta a tu docente la ruta y el tamaño.</translation>
    </message>
    <message>
        <source>Six of its 19 nodes are open to everyone.</source>
        <translation>Seis de sus 19 nodos están abiertos a todos.</translation>
    </message>
    <message>
        <source>Six of its 18 nodes are open to everyone.</source>
        <translation>Seis de sus 18 nodos están abiertos a todos.</translation>
    </message>
    <message>
        <source>Blackwell cards need software built for CUDA 12.8 or later.</source>
        <translation>Las tarjetas Blackwell requieren software compilado para CUDA 12.8 o posterior.</translation>
    </message>
    <message>
        <source>Each GPU is half of a 96 GB card.</source>
        <translation>Cada GPU es la mitad de una tarjeta de 96 GB.</translation>
    </message>
    <message>
        <source>Each user may have 50 GPU jobs queued or running, and 32 GPU-hours running.</source>
        <translation>Cada usuario puede tener 50 trabajos con GPU en cola o en ejecución, y 32 horas de GPU en ejecución.</translation>
    </message>
    <message>
        <source>If a job waits with the reason BadConstraints, name a partition.</source>
        <translation>Si un trabajo espera con el motivo BadConstraints, indica una partición.</translation>
    </message>
    <message>
        <source>Python, in a conda environment</source>
        <translation>Python, en un entorno conda</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>A compiled program</source>
        <translation>Un programa compilado</translation>
    </message>
    <message>
        <source>One run for each line of a list</source>
        <translation>Una ejecución por línea de una lista</translation>
    </message>
    <message>
        <source>Audio: feature extraction</source>
        <translation>Audio: extracción de características</translation>
    </message>
    <message>
        <source>Spectrograms or other features from many files, on cores alone.</source>
        <translation>Espectrogramas u otras características de muchos archivos, solo con núcleos.</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Audio</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Workers</translation>
    </message>
    <message>
        <source>One for each worker.</source>
        <translation>Uno por worker.</translation>
    </message>
    <message>
        <source>Each worker decodes whole files.</source>
        <translation>Cada worker decodifica archivos enteros.</translation>
    </message>
    <message>
        <source>500 GB takes about 6 h on 64 cores.</source>
        <translation>500 GB llevan unas 6 h con 64 núcleos.</translation>
    </message>
    <message>
        <source>Audio: training</source>
        <translation>Audio: entrenamiento</translation>
    </message>
    <message>
        <source>Training or fine-tuning a speech or sound model, in PyTorch.</source>
        <translation>Entrenamiento o ajuste fino de un modelo de voz o sonido, en PyTorch.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A small CNN</source>
        <translation>Una CNN pequeña</translation>
    </message>
    <message>
        <source>wav2vec2 or HuBERT, base</source>
        <translation>wav2vec2 o HuBERT, base</translation>
    </message>
    <message>
        <source>wav2vec2 or HuBERT, large</source>
        <translation>wav2vec2 o HuBERT, large</translation>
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
        <translation>Whisper large, con LoRA</translation>
    </message>
    <message>
        <source>Whisper large</source>
        <translation>Whisper large</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Spectrograms are kept in RAM</source>
        <translation>Los espectrogramas se guardan en RAM</translation>
    </message>
    <message>
        <source>Workers that decode and resample audio.</source>
        <translation>Workers que decodifican y remuestrean el audio.</translation>
    </message>
    <message>
        <source>Typical of this model at its usual batch size.</source>
        <translation>Lo típico de este modelo con su lote habitual.</translation>
    </message>
    <message>
        <source>The workers&apos; buffers, and any spectrograms kept: a fifth of the audio.</source>
        <translation>Los búferes de los workers y, si se guardan, los espectrogramas: un quinto del audio.</translation>
    </message>
    <message>
        <source>Clips times epochs, at the card&apos;s speed.</source>
        <translation>Clips por épocas, a la velocidad de la tarjeta.</translation>
    </message>
    <message>
        <source>Audio: transcription</source>
        <translation>Audio: transcripción</translation>
    </message>
    <message>
        <source>Speech to text with Whisper.</source>
        <translation>De voz a texto con Whisper.</translation>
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
        <translation>Duración del audio</translation>
    </message>
    <message>
        <source>Decoding audio ahead of the GPU.</source>
        <translation>Decodificar el audio antes de pasarlo a la GPU.</translation>
    </message>
    <message>
        <source>The model, and the CUDA context.</source>
        <translation>El modelo y el contexto de CUDA.</translation>
    </message>
    <message>
        <source>The model as it loads, and one decoded recording.</source>
        <translation>El modelo al cargarse y una grabación decodificada.</translation>
    </message>
    <message>
        <source>The large model runs at about ten times real time on a V100.</source>
        <translation>El modelo large va unas diez veces más rápido que el tiempo real en una V100.</translation>
    </message>
    <message>
        <source>The turbo model</source>
        <translation>El modelo turbo</translation>
    </message>
    <message>
        <source>A compiled GPU program, such as a simulation.</source>
        <translation>Un programa compilado para GPU, como una simulación.</translation>
    </message>
    <message>
        <source>Data on the GPU</source>
        <translation>Datos en la GPU</translation>
    </message>
    <message>
        <source>All its arrays together.</source>
        <translation>Todos sus arrays juntos.</translation>
    </message>
    <message>
        <source>Time on a V100</source>
        <translation>Tiempo en una V100</translation>
    </message>
    <message>
        <source>nvcc --version tells. CUDA 13 does not run on older cards.</source>
        <translation>nvcc --version lo indica. CUDA 13 no funciona en tarjetas antiguas.</translation>
    </message>
    <message>
        <source>One thread drives each GPU.</source>
        <translation>Un hilo controla cada GPU.</translation>
    </message>
    <message>
        <source>Its arrays, and the CUDA context.</source>
        <translation>Sus arrays y el contexto de CUDA.</translation>
    </message>
    <message>
        <source>The host keeps a copy of the arrays.</source>
        <translation>El host guarda una copia de los arrays.</translation>
    </message>
    <message>
        <source>Scaled to the card&apos;s speed.</source>
        <translation>Escalado a la velocidad de la tarjeta.</translation>
    </message>
    <message>
        <source>Estimates nothing. You type the five peaks on the next step.</source>
        <translation>No estima nada. Tú escribes los cinco picos en el paso siguiente.</translation>
    </message>
    <message>
        <source>GPU work</source>
        <translation>Uso de la GPU</translation>
    </message>
    <message>
        <source>Memory decides first; the kind of work picks among the cards that hold it.</source>
        <translation>Primero decide la memoria; el tipo de uso elige entre las tarjetas donde cabe.</translation>
    </message>
    <message>
        <source>General CUDA work, or no GPU</source>
        <translation>CUDA en general, o sin GPU</translation>
    </message>
    <message>
        <source>Training from scratch, or large fine-tuning</source>
        <translation>Entrenar desde cero, o ajuste fino grande</translation>
    </message>
    <message>
        <source>Light fine-tuning, such as LoRA</source>
        <translation>Ajuste fino ligero, como LoRA</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>Inferencia</translation>
    </message>
    <message>
        <source>A trial, or not sure</source>
        <translation>Una prueba, o no lo sé</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>Requiere</translation>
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
        <translation>Entrenamiento con imágenes</translation>
    </message>
    <message>
        <source>A convolutional network or vision transformer, in PyTorch.</source>
        <translation>Una red convolucional o un transformer de visión, en PyTorch.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Batch for each GPU</source>
        <translation>Lote por GPU</translation>
    </message>
    <message>
        <source>Image side, px</source>
        <translation>Lado de imagen, px</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>the model&apos;s own</source>
        <translation>según el modelo</translation>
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
        <translation>MobileNet o EfficientNet</translation>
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
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>Activaciones</translation>
    </message>
    <message>
        <source>Values that the layers put out for one 224 px image, as timm lists them.</source>
        <translation>Valores que producen las capas para una imagen de 224 px, según los indica timm.</translation>
    </message>
    <message>
        <source>Workers that decode and augment images, about ten for each GPU.</source>
        <translation>Workers que decodifican y aumentan las imágenes, unos diez por GPU.</translation>
    </message>
    <message>
        <source>Each worker holds its own batches.</source>
        <translation>Cada worker guarda sus propios lotes.</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Lote de %1</translation>
    </message>
    <message>
        <source>Mixed precision</source>
        <translation>Precisión mixta</translation>
    </message>
    <message>
        <source>Kumo graph</source>
        <translation>Grafo de Kumo</translation>
    </message>
    <message>
        <source>Preparing and training on a relational graph with Kumo Engine.</source>
        <translation>Preparar un grafo relacional y entrenar con él en Kumo Engine.</translation>
    </message>
    <message>
        <source>Source Parquet</source>
        <translation>Parquet de origen</translation>
    </message>
    <message>
        <source>All the source files: not the graph&apos;s size, nor a warehouse&apos;s figure. If unknown, export a sample and measure it.</source>
        <translation>Todos los archivos de origen: no el tamaño del grafo ni la cifra de un almacén de datos. Si no lo sabes, exporta una muestra y mídela.</translation>
    </message>
    <message>
        <source>Id-like columns</source>
        <translation>Columnas tipo ID</translation>
    </message>
    <message>
        <source>Categorical columns with many distinct values, such as customer ids.</source>
        <translation>Columnas categóricas con muchos valores distintos, como los ID de cliente.</translation>
    </message>
    <message>
        <source>The graph has many edges</source>
        <translation>El grafo tiene muchas aristas</translation>
    </message>
    <message>
        <source>vCPUs</source>
        <translation>vCPU</translation>
    </message>
    <message>
        <source>as recommended</source>
        <translation>lo recomendado</translation>
    </message>
    <message>
        <source>LLM inference</source>
        <translation>Inferencia con LLM</translation>
    </message>
    <message>
        <source>Running a language model over a list of prompts.</source>
        <translation>Ejecutar un modelo de lenguaje sobre una lista de prompts.</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>Prompts</translation>
    </message>
    <message>
        <source>Tokens a prompt</source>
        <translation>Tokens por prompt</translation>
    </message>
    <message>
        <source>Tokens a reply</source>
        <translation>Tokens por respuesta</translation>
    </message>
    <message>
        <source>Prompts worked on at once.</source>
        <translation>Prompts procesados a la vez.</translation>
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
        <translation>Tokenizar y planificar ocupan unos pocos.</translation>
    </message>
    <message>
        <source>The weights pass through RAM on their way to the GPU.</source>
        <translation>Los pesos pasan por la RAM de camino a la GPU.</translation>
    </message>
    <message>
        <source>8-bit quantisation</source>
        <translation>Cuantización de 8 bits</translation>
    </message>
    <message>
        <source>4-bit quantisation</source>
        <translation>Cuantización de 4 bits</translation>
    </message>
    <message>
        <source>Splitting over %1 GPUs</source>
        <translation>Dividir entre %1 GPU</translation>
    </message>
    <message>
        <source>LLM serving</source>
        <translation>Servidor de LLM</translation>
    </message>
    <message>
        <source>A language model that answers several users for a set time.</source>
        <translation>Un modelo de lenguaje que responde a varios usuarios durante un tiempo fijo.</translation>
    </message>
    <message>
        <source>Users at once</source>
        <translation>Usuarios a la vez</translation>
    </message>
    <message>
        <source>Tokens a chat</source>
        <translation>Tokens por chat</translation>
    </message>
    <message>
        <source>Serve for</source>
        <translation>Servir durante</translation>
    </message>
    <message>
        <source>As long as you asked for.</source>
        <translation>El tiempo que pediste.</translation>
    </message>
    <message>
        <source>Serving %1 at once</source>
        <translation>Atender a %1 a la vez</translation>
    </message>
    <message>
        <source>LLM training and fine-tuning</source>
        <translation>Entrenamiento y ajuste de LLM</translation>
    </message>
    <message>
        <source>Full training, LoRA or QLoRA of a language model.</source>
        <translation>Entrenamiento completo, LoRA o QLoRA de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>LoRA: small adapters</source>
        <translation>LoRA: adaptadores pequeños</translation>
    </message>
    <message>
        <source>QLoRA: adapters over 4-bit weights</source>
        <translation>QLoRA: adaptadores sobre pesos de 4 bits</translation>
    </message>
    <message>
        <source>Full: every weight</source>
        <translation>Completo: todos los pesos</translation>
    </message>
    <message>
        <source>Tokens a sample</source>
        <translation>Tokens por muestra</translation>
    </message>
    <message>
        <source>Gradient checkpointing: recompute activations to save memory</source>
        <translation>Gradient checkpointing: recalcular activaciones y ahorrar memoria</translation>
    </message>
    <message>
        <source>Gradient accumulation over several batches</source>
        <translation>Acumulación de gradientes en varios lotes</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>FlashAttention or SDPA</source>
        <translation>FlashAttention o SDPA</translation>
    </message>
    <message>
        <source>Eager</source>
        <translation>Eager</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Standard, as in transformers</source>
        <translation>Estándar, como en transformers</translation>
    </message>
    <message>
        <source>Chunked</source>
        <translation>Por bloques</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>Rango de LoRA</translation>
    </message>
    <message>
        <source>LoRA targets</source>
        <translation>Capas de LoRA</translation>
    </message>
    <message>
        <source>Several GPUs</source>
        <translation>Varias GPU</translation>
    </message>
    <message>
        <source>Each holds the whole model</source>
        <translation>Cada una tiene todo el modelo</translation>
    </message>
    <message>
        <source>FSDP: each holds a share</source>
        <translation>FSDP: cada una tiene una parte</translation>
    </message>
    <message>
        <source>Tokenising and loading data, which comes to a request of eight for each GPU.</source>
        <translation>Tokenizar y cargar datos, lo que supone solicitar ocho por GPU.</translation>
    </message>
    <message>
        <source>The data set, streamed if it is large, and the weights on their way to each GPU.</source>
        <translation>El conjunto de datos, en streaming si es grande, y los pesos de camino a cada GPU.</translation>
    </message>
    <message>
        <source>Checkpointing</source>
        <translation>Checkpointing</translation>
    </message>
    <message>
        <source>8-bit AdamW</source>
        <translation>AdamW de 8 bits</translation>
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
        <translation>QLoRA con checkpointing</translation>
    </message>
    <message>
        <source>Sharding over %1 GPUs</source>
        <translation>Repartir entre %1 GPU</translation>
    </message>
    <message>
        <source>Many ranks that talk to one another, on as many nodes as they take.</source>
        <translation>Muchos procesos que se comunican entre sí, en tantos nodos como hagan falta.</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Procesos</translation>
    </message>
    <message>
        <source>RAM a rank</source>
        <translation>RAM por proceso</translation>
    </message>
    <message>
        <source>One for each rank.</source>
        <translation>Uno por proceso.</translation>
    </message>
    <message>
        <source>All the ranks together. Each node is asked for its share.</source>
        <translation>Todos los procesos juntos. A cada nodo se le pide su parte.</translation>
    </message>
    <message>
        <source>As you expect it with this many ranks.</source>
        <translation>El que esperas con este número de procesos.</translation>
    </message>
    <message>
        <source>One program with several threads or worker processes, on one node.</source>
        <translation>Un programa con varios hilos o procesos worker, en un nodo.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>Time on one core</source>
        <translation>Tiempo en un núcleo</translation>
    </message>
    <message>
        <source>One for each thread. Tell the program the same number.</source>
        <translation>Uno por hilo. Indica el mismo número al programa.</translation>
    </message>
    <message>
        <source>Most programs hold their input a few times over.</source>
        <translation>La mayoría de los programas ocupan varias veces el tamaño de su entrada.</translation>
    </message>
    <message>
        <source>A tenth of the work stays serial, and a cluster&apos;s core is often slower than a laptop&apos;s.</source>
        <translation>Un décimo del cálculo sigue siendo secuencial, y un núcleo de clúster suele ser más lento que el de un equipo portátil.</translation>
    </message>
    <message>
        <source>A script or program that uses one core. Most do, unless written otherwise.</source>
        <translation>Un script o programa que usa un núcleo. Es lo normal, salvo que se haya escrito para usar más.</translation>
    </message>
    <message>
        <source>Time on a laptop</source>
        <translation>Tiempo en tu equipo</translation>
    </message>
    <message>
        <source>More would sit idle.</source>
        <translation>Los demás quedarían inactivos.</translation>
    </message>
    <message>
        <source>One of a cluster&apos;s cores is often slower than a laptop&apos;s.</source>
        <translation>Un núcleo de clúster suele ser más lento que el de un equipo portátil.</translation>
    </message>
    <message>
        <source>Tabular data and classical ML</source>
        <translation>Datos tabulares y ML clásico</translation>
    </message>
    <message>
        <source>pandas, scikit-learn, XGBoost or R on a table, on cores alone.</source>
        <translation>pandas, scikit-learn, XGBoost o R sobre una tabla, solo con núcleos.</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>Tamaño de archivo</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Models fitted</source>
        <translation>Modelos ajustados</translation>
    </message>
    <message>
        <source>Five-fold cross-validation of ten settings is 50.</source>
        <translation>Una validación cruzada de cinco pliegues con diez configuraciones son 50.</translation>
    </message>
    <message>
        <source>More rows keep more cores busy, and trees scale to about 32. Set n_jobs to this.</source>
        <translation>Más filas ocupan más núcleos, y los árboles escalan hasta unos 32. Pon este valor en n_jobs.</translation>
    </message>
    <message>
        <source>A table takes up to five times its file&apos;s size in pandas.</source>
        <translation>En pandas, una tabla ocupa hasta cinco veces el tamaño de su archivo.</translation>
    </message>
    <message>
        <source>A random forest on 10 million rows takes about 45 min on 32 cores.</source>
        <translation>Un bosque aleatorio con 10 millones de filas tarda unos 45 min con 32 núcleos.</translation>
    </message>
    <message>
        <source>Built for</source>
        <translation>Compilado para</translation>
    </message>
    <message>
        <source>What pip installs as PyTorch today needs CUDA 13, which older cards cannot run.</source>
        <translation>El PyTorch que instala pip hoy requiere CUDA 13, que no funciona en tarjetas antiguas.</translation>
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
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Lote</translation>
    </message>
    <message>
        <source>Sequence tokens</source>
        <translation>Tokens por secuencia</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Mixed: 32-bit weights, 16-bit arithmetic</source>
        <translation>Mixta: pesos de 32 bits, cálculo de 16</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>Optimizador</translation>
    </message>
    <message>
        <source>Adam or AdamW</source>
        <translation>Adam o AdamW</translation>
    </message>
    <message>
        <source>SGD with momentum</source>
        <translation>SGD con momento</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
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
        <translation>Cuantización</translation>
    </message>
    <message>
        <source>As the model is published</source>
        <translation>La del modelo publicado</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>8-bit integers</source>
        <translation>Enteros de 8 bits</translation>
    </message>
    <message>
        <source>4-bit integers (GPTQ, AWQ)</source>
        <translation>Enteros de 4 bits (GPTQ, AWQ)</translation>
    </message>
    <message>
        <source>NF4 (bitsandbytes)</source>
        <translation>NF4 (bitsandbytes)</translation>
    </message>
    <message>
        <source>MXFP4</source>
        <translation>MXFP4</translation>
    </message>
    <message>
        <source>Input data</source>
        <translation>Datos de entrada</translation>
    </message>
    <message>
        <source>Results and logs</source>
        <translation>Resultados y registros</translation>
    </message>
    <message>
        <source>Checkpoints kept</source>
        <translation>Puntos de control</translation>
    </message>
    <message>
        <source>Run time</source>
        <translation>Duración</translation>
    </message>
</context>
</TS>
