"""`python -m plylab play GAME`"""

import sys

from plylab.play.command import main

if __name__ == "__main__":
    sys.exit(main())
