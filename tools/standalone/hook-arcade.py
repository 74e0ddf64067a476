"""In place of arcade's own hook, which makes VERSION a folder and adds libraries that the game does not use."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("arcade", includes=["VERSION", "resources/system"])
