/* Each project of Visual C++ includes this. It only chooses a version of Windows. */
