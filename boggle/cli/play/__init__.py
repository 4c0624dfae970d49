"""boggle play"""

from boggle.cli.play.main import command as command
