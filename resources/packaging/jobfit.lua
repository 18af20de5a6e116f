-- Lmod: module use BUNDLE/modulefiles; module load jobfit
local root = myFileName():match("(.*)/modulefiles/")

whatis("Sizes a Slurm job and writes its sbatch script")
help("Run jobfit with a display (ssh -X or VNC), or jobfit-cli without one.")

-- The programs find their own libraries, so nothing here reaches a job's.
prepend_path("PATH", pathJoin(root, "bin"))
prepend_path("MANPATH", pathJoin(root, "share/man"))
