// Every .cu and .hip file already has what this header would declare.
