"""Finding a corpus's files in a folder, an archive or a download."""

import tarfile
import zipfile
from collections.abc import Callable
from pathlib import Path

import datasets

from modeling_trip.errors import InputError
from modeling_trip.replies.remote_client import is_url

ARCHIVES = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")


def source_files(source: str, is_wanted: Callable[[str], bool], scratch: Path, advice: str = "") -> list[Path]:
    """The wanted files, by their names, in a fixed order. A single file is taken whatever its name."""
    manager = datasets.DownloadManager(download_config=datasets.DownloadConfig(cache_dir=scratch, token=False))
    path, name = Path(source), source.partition("?")[0].rpartition("/")[2]
    if is_url(source):
        try:
            download = Path(manager.download(source))
        except Exception as error:  # the HTTP library has its own errors
            raise InputError(
                f"{name}: the download failed ({type(error).__name__}). {advice}Save it anywhere, such as "
                f"./{name}, and give that path as SOURCE"
            ) from None
        path = download.replace(scratch / (name or "download"))  # the reader goes by its suffix
    if not path.exists():
        raise InputError(f"{source}: no such file or folder")
    if path.is_file() and (path.name.lower().endswith(ARCHIVES) or zipfile.is_zipfile(path)):
        try:
            path = Path(manager.extract(str(path.resolve())))
        except (zipfile.BadZipFile, tarfile.TarError, EOFError) as error:
            raise InputError(f"{name}: the archive is damaged ({error}). {advice}".strip()) from None
        if not path.is_dir():
            raise InputError(f"{name}: not a whole zip or tar archive. {advice}".strip())
    if path.is_file():
        return [path]
    found = (file for file in path.rglob("*") if file.is_file() and is_wanted(file.name.lower()))
    return sorted(file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts))
