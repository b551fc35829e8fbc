"""Starts the `euchre` command."""

import gc


def start() -> None:
    # Collecting garbage among imports, and again at exit, would be a quarter of a short run.
    gc.set_threshold(200_000)
    try:
        from euchre_cli.main import main
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    gc.freeze()
    try:
        main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    start()
