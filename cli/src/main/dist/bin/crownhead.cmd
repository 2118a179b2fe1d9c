@echo off
rem Runs the crownhead.jar that lies in the folder above this script's. It has not been tested on Windows.
setlocal

set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if exist "%java%" goto run
where /q java.exe && if not defined JAVA_HOME goto run
echo crownhead: no Java found: install a JDK, 17 or later, or point JAVA_HOME at one 1>&2
exit /b 1

:run
rem The JVM writes its own warnings to standard output, where they would spoil JSON and protocols.
set "options=-XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable -Dsun.misc.unsafe.memory.access=allow"
"%java%" %options% %CROWNHEAD_OPTS% -jar "%~dp0..\crownhead.jar" %*
exit /b %errorlevel%
