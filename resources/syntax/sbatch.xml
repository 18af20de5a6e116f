<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- Bash, with the #SBATCH lines that Bash takes for comments. -->
<language name="Slurm batch script" section="Scripts" version="1" kateversion="5.79"
          extensions="*.sbatch;*.slurm" license="GPL-3.0-or-later">
  <highlighting>
    <contexts>
      <!-- Without the fallthrough, commands stay uncoloured. -->
      <context name="Start" attribute="Normal Text" lineEndContext="#stay" fallthroughContext="Command##Bash">
        <StringDetect String="#SBATCH" column="0" attribute="Directive" context="Directive"/>
        <IncludeRules context="##Bash"/>
      </context>
      <context name="Directive" attribute="Value" lineEndContext="#pop">
        <DetectSpaces attribute="Normal Text"/>
        <DetectChar char="#" attribute="Comment" context="Comment"/>
        <RegExpr String="(?&lt;=\s)(--[\w-]+=?|-[A-Za-z])" attribute="Option"/>
        <RegExpr String="&quot;(\\.|[^&quot;\\])*&quot;|'(\\.|[^'\\])*'|\\." attribute="Value"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#pop#pop"/>
    </contexts>
    <itemDatas>
      <itemData name="Normal Text" defStyleNum="dsNormal"/>
      <itemData name="Directive" defStyleNum="dsFunction" bold="true"/>
      <itemData name="Option" defStyleNum="dsDataType"/>
      <itemData name="Value" defStyleNum="dsDecVal" bold="true"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
</language>
