@echo off
rem For Windows.
title make24
if not exist "%~dp0make24.exe" (
  echo Extract the whole download first: right-click it, and choose Extract All.
  pause
  exit /b 1
)
"%~dp0make24.exe" lesson
if errorlevel 1 pause
