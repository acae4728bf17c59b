"""Run the notebooks again, and store their outputs in place: python notebooks/refresh.py [NOTEBOOK ...]"""

import base64
import io
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image
from traitlets.config import Config

FOLDER = Path(__file__).resolve().parent
NOTEBOOKS = sorted(FOLDER.glob("*.ipynb"))
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def execute(notebook: NotebookNode) -> NotebookNode:
    """Run every cell against this checkout's mcsim, whichever one is installed."""
    search = os.pathsep.join(filter(None, [str(FOLDER.parent), os.environ.get("PYTHONPATH")]))
    environment = {name: value for name, value in os.environ.items() if name != "MPLBACKEND"}
    with TemporaryDirectory() as private:
        # Private sockets where there are any, since the kernel warns about plain TCP.
        sockets = {"transport": "ipc", "ip": f"{private}/kernel"} if os.name == "posix" else {}
        client = NotebookClient(notebook, timeout=1800, config=Config(KernelManager=sockets))
        return client.execute(cwd=str(FOLDER), env=environment | {"PYTHONPATH": search})


def _smaller(png: str) -> str:
    """A palette of 256 colours takes a third of the room."""
    image, file = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB"), io.BytesIO()
    image.quantize(256, Image.Quantize.MAXCOVERAGE).save(file, "png", optimize=True)
    return base64.b64encode(file.getvalue()).decode()


def _kept(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Outputs without compile notices and spent progress bars, and with printed text in one piece."""
    kept: list[NotebookNode] = []
    for output in outputs:
        if output.output_type != "stream":
            if "image/png" in output.data:
                output.data["image/png"] = _smaller(output.data["image/png"])
            kept += [output] * any(output.data.values())
        elif output.name == "stderr":
            raise ValueError(f"a cell gave a warning, which should be fixed and not stored:\n{output.text}")
        elif kept and kept[-1].output_type == "stream":
            kept[-1].text += output.text
        else:
            kept.append(output)
    for output in kept:
        if output.output_type == "stream":
            lines = output.text.splitlines(keepends=True)
            output.text = "".join(line for line in lines if not line.startswith("Compiling the rules."))
    return [output for output in kept if output.get("text") != ""]


def cleaned(notebook: NotebookNode) -> NotebookNode:
    """The notebook with nothing that depends on when or where it was run."""
    notebook.metadata = nbformat.from_dict(METADATA)
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        if cell.cell_type == "code":
            cell.outputs = _kept(cell.outputs)
    return notebook


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[1:]] or NOTEBOOKS:
        start = time.monotonic()
        nbformat.write(cleaned(execute(nbformat.read(path, 4))), path)
        print(f"{path.name}: {time.monotonic() - start:.0f} s, {path.stat().st_size // 1000} kB", flush=True)
