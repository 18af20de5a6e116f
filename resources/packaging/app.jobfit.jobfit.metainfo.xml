<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.jobfit.jobfit</id>
  <name>jobfit</name>
  <summary>Size a Slurm job and write its sbatch script</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      A wizard that goes from a program to a right-sized Slurm script. It estimates or measures what the program needs,
      adds headroom, charts that against the nodes of a cluster, and writes, checks and submits the script.
    </p>
  </description>
  <launchable type="desktop-id">jobfit.desktop</launchable>
  <provides>
    <binary>jobfit</binary>
    <binary>jobfit-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04" type="development"/>
  </releases>
</component>
